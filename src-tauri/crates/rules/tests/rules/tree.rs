use ataxx_rules::{Note, Pgn, PgnReader, Tree};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::properties::config;

fn read(text: &str) -> Pgn {
    PgnReader::new(text.as_bytes()).next().unwrap().unwrap().0
}

fn tree(text: &str) -> Tree {
    Tree::of(&read(text)).unwrap()
}

fn whole(tree: &Tree) -> String {
    let mut pgn = Pgn { start: *tree.start(), ..read("*") };
    tree.write_into(&mut pgn);
    pgn.to_string()
}

fn moves(tree: &Tree) -> String {
    whole(tree).lines().last().unwrap().into()
}

#[test]
fn variations_are_read_as_people_write_them() {
    for (text, expected) in [
        (
            "1. g2 (1. b7 a2 (1... g6?! $14 {Hm}) 2. c7) a2 *",
            "1. g2 (1. b7 a2 (1... g6?! $14 { Hm }) 2. c7) a2 *",
        ),
        ("1. g2 a2 ({Or} 1...G6± 1-0) (b1) *", "1. g2 a2 (1... g6 { Or } $16) (1... b1) *"),
        ("1. g2 (1. b7 a2) (1. b7 g6) *", "1. g2 (1. b7 a2 (1... g6)) *"),
        ("1. g2 (1. g2 a2) *", "1. g2 (1. g2 a2) *"),
        ("1. g2 (1. d4 is bad) () *", "1. g2 (1. d4 is bad) () *"),
    ] {
        assert_eq!(moves(&tree(text)), expected);
    }
    let unplayable = tree("1. g2 (1. d4) *");
    assert_eq!(unplayable.get(unplayable.end()).unwrap().notes, [Note::Variation("1. d4".into())]);
}

#[test]
fn a_later_form_replaces_the_notes_of_the_earlier_and_keeps_all_others() {
    let (earlier, later) = (tree("1. g2 {old} a2! *"), tree("1. g2 {new} a2? (1... b1) *"));
    let mut ours = tree("1. g2 {old} (1. b7 {mine}) a2! {mine too} *");
    assert!(ours.merge(&later, Some(&earlier)));
    assert_eq!(moves(&ours), "1. g2 { new } (1. b7 { mine }) a2? { mine too } (1... b1) *");
    assert!(!ours.merge(&later, Some(&later)));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_tree_reads_back_the_same(steps in vec((any::<Index>(), any::<Index>(), 0..30_u8, "\\PC{0,6}"), 0..60)) {
        let mut tree = tree("[FEN \"x3o/5/-----/-----/o--2 x\"] 1. b5 *");
        let mut nodes = vec![Tree::ROOT, tree.end()];
        for (at, choice, glyph, comment) in steps {
            let at = *at.get(&nodes);
            let legal = tree.get(at).unwrap().position.legal_moves();
            let Some(node) = legal.first().and_then(|_| tree.add(at, *choice.get(&legal))) else { continue };
            *tree.notes_mut(node).unwrap() = vec![Note::Glyph(glyph), Note::comment(&comment)];
            nodes.push(node);
        }
        let text = whole(&tree);
        let mut again = Tree::of(&read(&text)).unwrap();
        prop_assert_eq!(whole(&again), text);
        prop_assert!(!again.merge(&tree, None));
    }
}
