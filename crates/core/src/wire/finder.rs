//! Finds the dump in whatever surrounds it, by its shape.

use std::cmp::Reverse;

use super::draft::Draft;
use super::line::Line;
use crate::Group;

/// How line breaks are read. A later way is taken only if it makes more whole dumps.
const WAYS: [Way; 4] = [
    Way { glue: true, bridge: false },
    Way { glue: false, bridge: false },
    Way { glue: false, bridge: true },
    Way { glue: true, bridge: true },
];

#[derive(Clone, Copy)]
struct Way {
    /// A program has wrapped the lines at a fixed width, even in mid-cell.
    glue: bool,
    /// Other people's chat, markup or lost quoting comes between the dump's lines.
    bridge: bool,
}

/// The current dump in a text's lines, as cells joined by `,` and `!`: the last of the least quoted.
pub(super) fn find(lines: &[Option<Line>], groups: &[Group]) -> Option<String> {
    let drafts = lines.split(Option::is_none).flat_map(|message| {
        let has_breaks = message.iter().flatten().filter(|line| !line.run.is_empty()).count() > 1;
        let ways = WAYS.iter().take(if has_breaks { WAYS.len() } else { 1 });
        let readings = ways.map(|&way| join(message, groups, way));
        let whole = |drafts: &Vec<Draft>| Reverse(drafts.iter().filter(|it| it.fits()).count());
        readings.min_by_key(whole).unwrap_or_default()
    });
    let rank = |draft: &Draft| (draft.is_substantial(), Reverse(draft.depth));
    drafts.filter(Draft::is_plausible).max_by_key(rank).map(|draft| draft.text)
}

fn join<'a>(lines: &[Option<Line>], groups: &'a [Group], way: Way) -> Vec<Draft<'a>> {
    let mut drafts: Vec<Draft> = Vec::new();
    let mut previous: Option<&Line> = None;
    let mut after_blank = false;
    for line in lines.iter().flatten() {
        let is_talk = !line.is_convincing() && line.cells() < 2;
        if line.is_blank() || way.bridge && is_talk {
            after_blank = !way.bridge;
            continue;
        }
        let alone = Draft::new(line, groups);
        let joint = drafts.last().zip(previous).and_then(|(draft, previous)| {
            let is_apart = !way.bridge && (line.depth != draft.depth || previous.words_after);
            if line.run.is_empty() || is_apart || alone.fits() || !draft.has_room_for(&alone) {
                return None;
            }
            let joint = draft.joint(previous, line, way.glue && !after_blank)?;
            (joint != "," || !after_blank).then_some(joint)
        });
        match (joint, drafts.last_mut()) {
            (Some(joint), Some(draft)) => {
                draft.push(joint);
                draft.push(&line.run);
            }
            _ if line.is_convincing() => drafts.push(alone),
            _ => {
                previous = previous.filter(|_| way.bridge);
                continue;
            }
        }
        (previous, after_blank) = (Some(line), false);
    }
    drafts
}
