@group(0) @binding(0) var screen: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) across: vec2<f32>,
}

// One triangle that covers the viewport.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let across = 2.0 * vec2(f32(index & 1u), f32(index >> 1u));
    return Corner(vec4(across * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), across);
}

@fragment
fn color(corner: Corner) -> @location(0) vec4<f32> {
    return textureLoad(screen, vec2<u32>(corner.across * vec2<f32>(textureDimensions(screen))), 0);
}
