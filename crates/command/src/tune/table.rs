//! The table of hot nests that `hedra tune` prints.

use hedra_profile::{Entry, Profile};

const MOST_ROWS: usize = 20;
/// The least share of the time, with or without Hedra, for a row.
const LEAST_SHARE: f64 = 0.01;
const HEADINGS: [&str; 7] = ["Time", "Calls", "New code", "Untuned", "Tuned", "Sizes", "Nest"];
/// The columns before this one hold numbers.
const FIRST_TEXT: usize = 5;

pub(super) fn table(profile: &Profile) -> String {
    let matters = |entry: &&Entry| entry.seen.share * entry.seen.speedup.unwrap_or(1.0) >= LEAST_SHARE;
    let shown = Vec::from_iter(profile.nests.iter().filter(matters).take(MOST_ROWS));
    let rows =
        Vec::from_iter([HEADINGS.map(String::from)].into_iter().chain(shown.iter().map(|it| cells(it))));
    let line = |row: &[String; 7]| {
        let cell = |(at, text): (usize, &String)| match rows.iter().map(|it| it[at].chars().count()).max() {
            Some(width) if at < FIRST_TEXT => format!("{text:>width$}  "),
            width => format!("{text:width$}  ", width = width.unwrap_or(0)),
        };
        String::from_iter(row.iter().enumerate().map(cell)).trim_end().to_owned()
    };

    let mut lines = vec![line(&rows[0])];
    for (entry, row) in shown.iter().zip(&rows[1..]) {
        lines.push(line(row));
        let notes = [entry.seen.remark.clone()].into_iter().chain(entry.seen.failures());
        lines.extend(notes.filter(|note| !note.is_empty()).map(|note| format!("         {note}")));
    }
    let (in_nests, cold) = (profile.share_in_nests(), profile.cold.values().map(Vec::len).sum::<usize>());
    lines.push(format!(
        "\nLoop nests take {:.0}% of {} s. Speed-ups are over the original loops. Nests not shown: {} minor, {cold} cold.\n",
        100.0 * in_nests,
        profile.seconds,
        profile.nests.len() - shown.len(),
    ));
    lines.join("\n")
}

fn cells(entry: &Entry) -> [String; 7] {
    let (seen, or_dash) = (&entry.seen, |text: Option<String>| text.unwrap_or_else(|| "-".into()));
    let times = |speedup: Option<f64>| or_dash(speedup.map(|it| format!("{it:.2}x")));
    [
        format!("{:.1}%", 100.0 * seen.share),
        seen.calls.to_string(),
        or_dash(seen.share_of_new_code().map(|it| format!("{:.0}%", 100.0 * it))),
        times(seen.untuned_speedup),
        times(seen.speedup),
        or_dash(Some(seen.sizes()).filter(|it| !it.is_empty())),
        entry.title(),
    ]
}
