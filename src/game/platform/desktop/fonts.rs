//! The fonts that are installed on this computer.

use std::ops::ControlFlow;

/// Hands over the bytes and the index of each face, the plainest first, until `visit` breaks.
pub fn visit_system_fonts(mut visit: impl FnMut(&[u8], u32) -> ControlFlow<()>) {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().collect();
    faces
        .sort_by_key(|face| (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), &face.post_script_name));
    _ = faces.iter().filter_map(|face| system.with_face_data(face.id, &mut visit)).try_for_each(|flow| flow);
}
