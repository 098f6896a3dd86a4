//! Joins lines into drafts, and picks the current dump among them.

use std::cmp::Reverse;

use super::draft::{Draft, Shape};
use super::line::Line;

/// What may have happened to a dump's lines.
#[derive(Clone, Copy)]
struct Damage {
    /// A program has wrapped them at a fixed width, even in mid-cell.
    wrapped: bool,
    /// Other people's chat, markup or lost quoting comes between them.
    interrupted: bool,
}

/// The guesses that are tried. A later one is taken only if it makes more whole dumps.
const GUESSES: [Damage; 4] = [
    Damage { wrapped: true, interrupted: false },
    Damage { wrapped: false, interrupted: false },
    Damage { wrapped: false, interrupted: true },
    Damage { wrapped: true, interrupted: true },
];

/// The last of the least quoted dumps. A `None` among the lines ends whatever dump came before it.
pub(super) fn current<'a>(
    lines: &[Option<Line>],
    shape: Shape<'a>,
    is_dump: impl Fn(&Draft) -> bool,
) -> Option<Draft<'a>> {
    let drafts = lines.split(Option::is_none).flat_map(|lines| best_drafts(lines, shape));
    drafts.filter(is_dump).max_by_key(|draft| (draft.is_substantial(), Reverse(draft.depth)))
}

fn best_drafts<'a>(lines: &[Option<Line>], shape: Shape<'a>) -> Vec<Draft<'a>> {
    let has_breaks = lines.iter().flatten().filter(|line| !line.run.is_empty()).count() > 1;
    let guesses = if has_breaks { &GUESSES[..] } else { &GUESSES[..1] };
    let whole_dumps = |drafts: &Vec<Draft>| drafts.iter().filter(|draft| draft.fits()).count();
    let attempts = guesses.iter().map(|&damage| join(lines, shape, damage));
    // Of equals, `min_by_key` keeps the first, where `max_by_key` would keep the last.
    attempts.min_by_key(|drafts| Reverse(whole_dumps(drafts))).unwrap_or_default()
}

fn join<'a>(lines: &[Option<Line>], shape: Shape<'a>, damage: Damage) -> Vec<Draft<'a>> {
    let mut drafts: Vec<Draft> = Vec::new();
    // The last line of the last draft, while that draft may go on.
    let mut previous: Option<&Line> = None;
    let mut after_blank = false;
    for line in lines.iter().flatten() {
        let is_talk = !line.is_convincing() && line.cells() < 2;
        if line.is_blank() || damage.interrupted && is_talk {
            after_blank = !damage.interrupted;
            continue;
        }
        let alone = Draft::of_line(line, shape);
        let joint = drafts.last().zip(previous).and_then(|(draft, previous)| {
            let is_apart =
                !damage.interrupted && (line.depth != draft.depth || previous.words_after);
            if line.run.is_empty() || is_apart || alone.fits() || !draft.has_room_for(&alone) {
                return None;
            }
            let joint = draft.joint(previous, line, damage.wrapped && !after_blank)?;
            // A blank line may stand for a `!`, but not for a comma.
            (joint != "," || !after_blank).then_some(joint)
        });
        match (joint, drafts.last_mut()) {
            (Some(joint), Some(draft)) => draft.append(joint, line),
            _ if line.is_convincing() => drafts.push(alone),
            _ => {
                if !damage.interrupted {
                    previous = None;
                }
                continue;
            }
        }
        (previous, after_blank) = (Some(line), false);
    }
    drafts
}
