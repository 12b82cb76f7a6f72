//! Building a level by hand.

use crate::levels::{TRIPLE, link, opened};
use crate::*;
use proptest::prelude::*;
use tickplot_charts::levels::building::{Builder, Change, Change::*, PartId, PartId::*};
use tickplot_charts::levels::palette;

const BLOCK: u32 = 1;

fn built(from: &str, changes: &[Change]) -> String {
    changes.iter().fold(from.into(), |link, change| {
        Builder::new(&opened(&link), 0).unwrap().changed(*change).unwrap().link
    })
}

fn given(link: &str, name: &str) -> String {
    Draft::parse(link, &tickplot_charts::CHARTS).unwrap().get(name, 0).unwrap_or_default().into()
}

fn level_of(link: &str) -> String {
    tickplot_gd_files::level_string::decode(&given(link, "level")).unwrap().into()
}

fn part_at(link: &str, at: [f64; 2]) -> Option<PartId> {
    Some(Builder::new(&opened(link), 0).unwrap().part_at(at, 0.25)?.id)
}

#[test]
fn pieces_go_on_the_grid_once_and_an_examples_clicks_stay() {
    let changes = [Place(BLOCK, 3.9, 4.1), Place(BLOCK, 3.1, 4.9), Place(35, 15.5, -2.0)];
    let after = built("gd/level?level=triple", &changes);
    assert!(level_of(&after).ends_with(";1,18,2,525,3,15;1,1,2,105,3,135;1,35,2,465,3,2;"));
    assert_eq!(given(&after, "clicks"), "214:222");
}

#[test]
fn every_piece_can_be_placed_found_and_turned_full_circle() {
    for piece in palette::pieces() {
        let placed = built("gd/level?level=empty", &[Place(piece.id, 9.5, 5.5)]);
        let part = Builder::new(&opened(&placed), 0).unwrap().part(Object(2)).unwrap();
        assert_eq!(part_at(&placed, part.at), Some(Object(2)), "{}", piece.label);
        let [turned, flipped] =
            [vec![Turn(Object(2)); 4], vec![Flip(Object(2)); 2]].map(|it| built(&placed, &it));
        assert_eq!(
            [level_of(&turned), level_of(&flipped)],
            [level_of(&placed), level_of(&placed)],
            "{}",
            piece.label
        );
    }
}

#[test]
fn an_object_is_moved_turned_and_removed() {
    let start = link("level", "", "kA4,0;1,35,2,105,3,2,99,1;1,8,2,315,3,15");
    let upside_down = built(&start, &[Turn(Object(1)), Turn(Object(1))]);
    assert_eq!(level_of(&upside_down), "kA4,0;1,35,99,1,2,105,3,28,6,180;1,8,2,315,3,15;");
    let moved = built(&start, &[Move(Object(2), 12.5, -3.5), Remove(Object(1))]);
    assert_eq!(level_of(&moved), "kA4,0;1,8,2,375,3,15;");
    assert_eq!(
        (part_at(&moved, [12.1, 0.9]), part_at(&moved, [10.5, 2.5])),
        (Some(Object(1)), None)
    );
}

#[test]
fn a_click_is_placed_picked_moved_and_removed() {
    let x = |tick: f64| tick * 1.298_25 / 30.0;
    let two =
        built(&link("level", "", TRIPLE), &[Click(x(214.0)), Click(x(50.0)), Click(x(216.0))]);
    assert_eq!((given(&two, "clicks"), given(&two, "pick")), ("50:58,214:222".into(), "2".into()));
    assert_eq!((answer(&two, "picked"), part_at(&two, [x(50.0), 0.5])), (11.0, Some(Input(0))));
    let clicks = |change| given(&built(&two, &[change]), "clicks");
    assert_eq!(clicks(Move(Input(2), x(210.0), 0.0)), "50:58,210:218");
    assert_eq!(clicks(Move(Input(1), x(90.0), 0.0)), "50:90,214:222");
    assert_eq!(clicks(Move(Input(2), x(0.0), 0.0)), "50:58,59:67");
    // Without a jump it dies on tick 229, so a later click could not be taken hold of again.
    assert_eq!(clicks(Move(Input(2), x(400.0), 0.0)), "50:58,228:236");
    assert_eq!(clicks(Remove(Input(1))), "214:222");
    let dead = opened(&link("level", "", TRIPLE));
    assert!(Builder::new(&dead, 0).unwrap().changed(Click(14.0)).is_err());
}

fn any_change() -> impl Strategy<Value = Change> {
    let part = || prop_oneof![(1..8_u32).prop_map(Object), (0..6_usize).prop_map(Input)];
    let ids: Vec<u32> = palette::pieces().iter().map(|piece| piece.id).collect();
    prop_oneof![
        (prop::sample::select(ids), -2.0..20.0, -2.0..4.0).prop_map(|(id, x, y)| Place(id, x, y)),
        (-2.0..20.0).prop_map(Click),
        (part(), -9.0..30.0, -9.0..9.0).prop_map(|(id, x, y)| Move(id, x, y)),
        part().prop_map(Turn),
        part().prop_map(Pick),
        part().prop_map(Remove),
    ]
}

proptest! {
    #![proptest_config(strategies::seeded(32))]

    #[test]
    fn any_changes_give_a_link_that_opens(changes in prop::collection::vec(any_change(), 1..14)) {
        let mut link = "gd/windows?level=triple".to_string();
        for change in changes {
            if let Ok(changed) = Builder::new(&opened(&link), 0).unwrap().changed(change) {
                link = changed.link;
            }
        }
        prop_assert_eq!(opened(&link).spelled().unwrap(), link);
    }
}
