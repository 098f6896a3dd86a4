//! What holds for every message.

mod common;

use common::{ONE_LINE, at, layout, seeded};
use islewatch_core::wire::{
    self, Dump, EventStream, Header, Message, Notify, Query, Reading, Scope,
};
use islewatch_core::{Collector, Count, Envelope, Layout, clean_name};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

fn count() -> impl Strategy<Value = Count> {
    let number = || prop_oneof![4 => 0..50u16, 1 => any::<u16>()];
    (number(), option::of(number())).prop_map(|(residents, mentors)| Count { residents, mentors })
}

fn dump_of(lengths: Vec<usize>) -> impl Strategy<Value = Dump> {
    let sections: Vec<_> =
        lengths.into_iter().map(|length| vec(option::of(count()), length)).collect();
    sections.prop_map(|sections| Dump { sections })
}

fn layout_of(dump: &Dump) -> Layout {
    let rows = dump.sections.iter().enumerate().flat_map(|(group, cells)| {
        (1..=cells.len()).map(move |slot| format!("G{group},{slot},Island {group}-{slot}\n"))
    });
    Layout::from_csv(&format!("group,slot,island\n{}", rows.collect::<String>())).unwrap()
}

fn header() -> impl Strategy<Value = Header> {
    let full = (
        "[A-Z][ -~]{0,30}[a-z]",
        "[A-Z][a-z (0-9]{0,20}[a-z]",
        any::<[u32; 2]>(),
        any::<[u16; 3]>(),
    );
    option::of(full).prop_map(|full| {
        full.map_or_else(Header::default, |(name, region, corner, position)| Header {
            object_name: Some(name),
            region: Some(clean_name(&region)),
            corner: Some(corner),
            position: Some(position),
            shard: None,
        })
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_dump_reads_back_as_written(header in header(), dump in vec(1..40usize, 1..5).prop_flat_map(dump_of)) {
        // Without a single `~`, a number too large for a crowd is taken for something else.
        prop_assume!(dump.to_string().contains('~') || dump.residents() < 200);
        let read = wire::read_feed(&format!("{header}{dump}"), &layout_of(&dump));
        prop_assert_eq!(read, Ok(Message::Dump(Reading { dump, notices: vec![] })));
    }

    #[test]
    fn a_report_reads_back_as_written(header in header(), island in "[A-Za-z][A-Za-z0-9 <&',!]{0,20}[a-z0-9]", count in count(), scope in option::of(prop_oneof![Just(Scope::Region), Just(Scope::Parcel)])) {
        let notify = Notify { header, island: clean_name(&island), count, scope };
        prop_assert_eq!(wire::read(&notify.to_string(), &layout()), Ok(Message::Reports(vec![notify])));
    }

    #[test]
    fn a_query_reads_back_as_written(header in header(), extended: bool, relay in "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}") {
        let query = Query { header, extended, relay };
        prop_assert_eq!(wire::read(&query.to_string(), &layout()), Ok(Message::Query(query)));
    }

    #[test]
    fn a_snapshot_reads_back_as_written(reports in vec(("(HI 21[0-9]|Gate [0-9])", count(), 0..900u64), 0..20)) {
        let mut collector = Collector::new(layout());
        for (island, count, second) in reports {
            common::collect(&mut collector, &Notify::new(&island, count).to_string(), &Envelope::at(at(second)));
        }
        let (written, mut copy) = (collector.snapshot(at(900)), Collector::new(layout()));
        common::collect(&mut copy, &written.to_json(), &Envelope::at(at(900)));
        prop_assert_eq!(copy.snapshot(at(900)), written);
    }

    #[test]
    fn no_text_panics(noise in "([0-9,!~>; \n\r\t=\".:xé，]|NOTIFY~|QUERY ALL~|Region: |\\PC){0,200}", cut in 0..ONE_LINE.len()) {
        for text in [noise.clone(), format!("{}{noise}{}", &ONE_LINE[..cut], &ONE_LINE[cut..])] {
            if let Ok(Message::Dump(reading)) = wire::read(&text, &layout()) {
                prop_assert!(reading.dump.sections.len() <= 3);
            }
            if let Ok(layout) = Layout::from_csv(&format!("group,slot,island\n{text}")) {
                prop_assert!(!layout.islands().is_empty());
            }
        }
    }

    #[test]
    fn events_are_the_same_however_the_stream_is_chopped(events in vec("[a-z0-9~é]{1,9}(\n[a-z]{1,9})?", 0..6), newline in "\n|\r\n|\r", start in "\u{feff}?", size in 1..20usize) {
        let frames: String = events.iter().map(|it| format!("data: {}\n: hi\nevent: any\n\n", it.replace('\n', "\ndata:"))).collect();
        let mut stream = EventStream::default();
        let read: Vec<String> = (start + &frames.replace('\n', &newline)).as_bytes().chunks(size).flat_map(|it| stream.push(it).unwrap()).collect();
        prop_assert_eq!(read, events);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_cut_dump_never_gives_a_wrong_resident_count_or_passes_in_silence(dump in dump_of(vec![100, 80, 30])) {
        let (text, layout) = (dump.to_string(), layout());
        let last_slot = text.rfind(' ').unwrap() + 1;
        for cut in 0..=last_slot {
            let Ok(reading) = wire::read_dump(&text[..cut], &layout) else { continue };
            prop_assert!(!reading.notices.is_empty(), "cut at {}", cut);
            for (read, written) in reading.dump.sections.iter().zip(&dump.sections).flat_map(|(a, b)| a.iter().zip(b)) {
                prop_assert!(read.is_none_or(|it| Some(it.residents) == written.map(|it| it.residents)), "cut at {}", cut);
            }
        }
    }
}
