//! Several fields side by side.

use fall_in::internal::art::Layout;
use fall_in::internal::drill::Size;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

fn sizes(sides: &[(u16, u16)]) -> Vec<Size> {
    sides.iter().map(|&(rows, columns)| Size::clamped(rows, columns)).collect()
}

#[test]
fn lanes_are_stacked_towers_stand_in_a_row_and_squares_make_a_square() {
    let counts = |sides: &[(u16, u16)]| Layout::best(&sizes(sides), [800.0, 600.0], [30.0, 40.0]).counts();
    assert_eq!(counts(&[(1, 8), (1, 11), (1, 17), (1, 20)]), [1, 4]);
    assert_eq!(counts(&[(20, 3); 4]), [4, 1]);
    assert_eq!(counts(&[(7, 7); 4]), [2, 2]);
    let three = Layout::best(&sizes(&[(7, 7); 3]), [800.0, 600.0], [0.0; 2]).plots(1.0, [0.0; 2]);
    assert_eq!(
        three.iter().map(|plot| (plot.left, plot.top)).collect::<Vec<_>>(),
        [(0.0, 0.0), (7.0, 0.0), (0.0, 7.0)]
    );
}

#[test]
fn a_small_field_beside_a_vast_one_has_larger_cells() {
    let layout = Layout::best(&sizes(&[(1000, 1000), (5, 5)]), [800.0, 600.0], [0.0; 2]);
    let plots = layout.plots(layout.cell(), [0.0; 2]);
    assert!(plots[0].cell < 1.0 && plots[1].cell >= 24.0, "{plots:?}");
}

#[test]
fn any_fields_fit_the_room_touch_its_edge_and_never_overlap() {
    let mut random = ChaCha8Rng::seed_from_u64(20);
    for _ in 0..500 {
        let count = random.random_range(1..=4);
        let size = |_| Size::clamped(random.random_range(1..40), random.random_range(1..40));
        let sizes: Vec<Size> = (0..count).map(size).collect();
        let (room, margin) = ([random.random_range(300.0..1900.0), random.random_range(300.0..1000.0)], [30.0, 40.0]);
        let layout = Layout::best(&sizes, room, margin);
        let mut boxes: Vec<[f32; 4]> = Vec::new();
        for (plot, size) in layout.plots(layout.cell(), margin).iter().zip(&sizes) {
            let right = plot.left + plot.cell * f32::from(size.columns()) + margin[0] - 0.01;
            let bottom = plot.top + plot.cell * f32::from(size.rows()) + margin[1] - 0.01;
            assert!(right <= room[0] && bottom <= room[1], "{sizes:?} in {room:?}");
            assert!(boxes.iter().all(|earlier| earlier[2] <= plot.left || earlier[3] <= plot.top), "{sizes:?}");
            boxes.push([plot.left, plot.top, right, bottom]);
        }
        assert_eq!(boxes.len(), count);
        assert!(boxes.iter().any(|it| it[2] > room[0] - 0.1 || it[3] > room[1] - 0.1), "{sizes:?} could be larger");
    }
}
