//! The days behind the demo.

use islewatch_app::demo::SimulatedPast;
use islewatch_sim::START;

use super::*;

#[test]
fn the_past_covers_two_weeks_without_a_gap_and_joins_the_present() {
    let past = SimulatedPast::new(Arc::new(Layout::built_in()), &replay("demo=7"));
    let stride = SimulatedPast::stride(&Layout::built_in());
    let totals: Vec<_> = past.map(|(moment, board)| (moment, board.totals().residents)).collect();

    assert!(START.since(totals[0].0) > Duration::from_hours(14 * 24));
    assert!(totals.windows(2).all(|pair| pair[1].0.since(pair[0].0) == stride));
    assert!(totals.iter().all(|(_, residents)| (100..600).contains(residents)));
    assert_eq!(totals.last(), Some(&(START, open("demo=7").simulation().true_residents())));
}
