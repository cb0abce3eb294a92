//! Turns `assets/` into the module `assets`.

fn main() {
    recre8_assets::build();
}
