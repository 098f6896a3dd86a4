//! History belongs to an island, whatever it is called.

use islewatch_core::IslandId;

use super::*;

/// A board of islands in one group, each given as its id, its name and its residents.
fn named(islands: &[(&str, &str, u16)]) -> Board {
    let counts = islands.iter().map(|(.., residents)| ("HI", Some(Count::new(*residents, 0))));
    let mut board = board(&counts.collect::<Vec<_>>());
    for (tile, (id, name, _)) in board.tiles.iter_mut().zip(islands) {
        tile.island =
            Arc::new(Island { id: IslandId::from_stored(id), ..Island::named(name, "HI") });
    }
    board
}

fn showing(board: &Board) -> Recent {
    let mut recorder = Recorder::default();
    recorder.observe(moment(MONDAY + YEAR), board);
    recorder.recent()
}

fn resident_minutes(archive: &Archive, subject: Subject, today: &Board, span: Span) -> Option<f64> {
    let query = HistoryQuery { subject, span, by: By::Step(MINUTE) };
    archive.answer(&query, &showing(today)).unwrap().series[0].total().unmentored_minutes()
}

#[test]
fn a_renamed_island_is_found_by_its_present_name_also_after_it_has_left_the_board() {
    let (mut archive, renamed) = (Archive::default(), named(&[("lbsaplaza", "The Plaza", 4)]));
    hold(&mut archive, &named(&[("lbsaplaza", "Lbsa Plaza", 2)]), monday(0, 60));
    hold(&mut archive, &renamed, monday(0, 60).shifted(20 * DAY));
    for today in [renamed, Board::default()] {
        for name in ["the plaza", "Lbsa Plaza"] {
            assert_eq!(
                resident_minutes(&archive, island(name), &today, monday(0, HOUR)),
                Some(2.0)
            );
        }
        let query =
            HistoryQuery { subject: Subject::Everything, span: monday(0, YEAR), by: By::Island };
        let [series] = &archive.answer(&query, &showing(&today)).unwrap().series[..] else {
            panic!("one island")
        };
        assert_eq!((series.id.as_str(), &*series.island), ("lbsaplaza", "The Plaza"));
        assert_eq!(series.total().unmentored_minutes(), Some(6.0));
    }
}

#[test]
fn islands_that_swap_or_share_names_keep_their_own_history() {
    let mut archive = Archive::default();
    hold(&mut archive, &named(&[("north", "North", 2), ("south", "South", 7)]), monday(0, 60));
    for names in [["South", "North"], ["Welcome", "Welcome"], ["South", "South"]] {
        let today = named(&[("north", names[0], 0), ("south", names[1], 0)]);
        let subjects = Subject::of_islands(&[&today.tiles[0].island, &today.tiles[1].island]);
        let minutes = |subject| resident_minutes(&archive, subject, &today, monday(0, HOUR));
        let minutes: Vec<_> = subjects.into_iter().map(minutes).collect();
        assert_eq!(minutes, [Some(2.0), Some(7.0)], "{names:?}");
    }
}

#[test]
fn history_from_before_an_island_had_a_label_is_its_own() {
    let (mut archive, mut labelled) = (Archive::default(), named(&[("gateway", "Gateway", 4)]));
    Arc::make_mut(&mut labelled.tiles[0].island).region = Some("Kuula".into());
    hold(&mut archive, &named(&[("kuula", "Kuula", 2)]), monday(0, 60));
    hold(&mut archive, &labelled, monday(60, 120));
    assert_eq!(
        resident_minutes(&archive, island("Gateway"), &labelled, monday(0, HOUR)),
        Some(6.0)
    );
    let then = archive.answer(&HistoryQuery::board_at(MONDAY), &showing(&labelled)).unwrap();
    let counts: Vec<_> =
        then.board(MONDAY, &labelled, "Gone").tiles.iter().map(Tile::live).collect();
    assert_eq!(counts, [Some(Count::new(2, 0))]);
}
