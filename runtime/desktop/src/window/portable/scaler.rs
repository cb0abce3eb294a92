//! Draws the screen's texture into its letterbox. The renderer that comes with `pixels` is a
//! fraction of a pixel off in a window of odd width, and loses a column there.

use pixels::{Pixels, wgpu};

use crate::window::letterbox::Letterbox;

pub struct Scaler {
    pipeline: wgpu::RenderPipeline,
    screen: wgpu::BindGroup,
}

impl Scaler {
    pub fn new(pixels: &Pixels) -> Self {
        let device = pixels.device();
        let module = &device.create_shader_module(wgpu::include_wgsl!("scaler.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                // The texture is sRGB too, so each colour comes out as it went in.
                targets: &[Some(pixels.surface_texture_format().into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let view = pixels.texture().create_view(&Default::default());
        let resource = wgpu::BindingResource::TextureView(&view);
        let screen = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource }],
        });
        Self { pipeline, screen }
    }

    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        at: Letterbox,
    ) {
        let load = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        let side = at.side() as f32;
        pass.set_viewport(at.left as f32, at.top as f32, side, side, 0.0, 1.0);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.screen, &[]);
        pass.draw(0..3, 0..1);
    }
}
