use proptest::prelude::*;
use tiquira_trace::counting::{Chain, Plane};

use crate::common::{TOY, seeded};
use crate::{assert_close, small_corpus};

fn plane(text: &str, window: u32) -> Plane {
    Chain::new(text, window, 2).unwrap().plane(true)
}

fn aligned(mut plane: Plane, earlier: &Plane) -> Plane {
    plane.align_with(&earlier.words, earlier.points.as_flattened());
    plane
}

fn assert_same_points(found: &Plane, wanted: &[[f32; 2]]) {
    for (&found, &wanted) in found.points.as_flattened().iter().zip(wanted.as_flattened()) {
        assert_close(found, wanted, 1e-4);
    }
}

#[test]
fn the_map_keeps_its_sides_when_the_vehicles_overtake_the_animals() {
    let place =
        |plane: &Plane, word| plane.points[plane.words.iter().position(|other| other == word).unwrap()];
    let edited = plane(&format!("{TOY}\no gato bebe leite\no gato come peixe"), 2);
    let [across, up] = place(&edited, "gato");
    assert!(up.abs() > across.abs(), "left alone, gato would change axis");

    let kept = aligned(edited, &plane(TOY, 2));
    let ([cat_x, cat_y], [car_x, car_y]) = (place(&kept, "gato"), place(&kept, "carro"));
    assert!(kept.turned_axes.is_some() && cat_x > car_x && car_y > cat_y);
}

#[test]
fn alignment_undoes_a_rotation_or_reflection() {
    let (sin, cos) = 0.5f32.sin_cos();
    for mirror in [1.0, -1.0] {
        let mut earlier = plane(TOY, 1);
        earlier
            .points
            .iter_mut()
            .for_each(|[x, y]| (*x, *y) = (cos * *x - sin * *y, mirror * (sin * *x + cos * *y)));
        assert_same_points(&aligned(plane(TOY, 1), &earlier), &earlier.points);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn alignment_undoes_any_flip(text in small_corpus(), flips: [bool; 3]) {
        let mut earlier = plane(&text, 2);
        for point in &mut earlier.points {
            *point = [0, 1].map(|axis| point[axis ^ usize::from(flips[2])] * if flips[axis] { -1.0 } else { 1.0 });
        }
        assert_same_points(&aligned(plane(&text, 2), &earlier), &earlier.points);
    }

    #[test]
    fn alignment_with_an_unrelated_map_changes_nothing(text in small_corpus()) {
        let unrelated = plane("um dois\ndois três", 2);
        let kept = aligned(plane(&text, 2), &unrelated);
        assert_same_points(&kept, &plane(&text, 2).points);
        assert!(kept.turned_axes.is_none());
    }
}
