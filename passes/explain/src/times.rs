//! The parts of the page that show a profile.

use std::fmt::{self, Formatter};

use hedra_profile::Entry;
use html_escape::encode_text as text;

use crate::Nest;
use crate::html::title;

const MOST_BARS: usize = 12;
const LEAST_SHARE_OF_A_BAR: f64 = 0.005;

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// A bar for each of the first nests, which are the hottest.
pub(crate) fn chart(f: &mut Formatter<'_>, nests: &[Nest], seconds: f64) -> fmt::Result {
    let shown = nests.iter().take(MOST_BARS).take_while(|nest| nest.share() >= LEAST_SHARE_OF_A_BAR).count();
    let sum = |nests: &[Nest]| nests.iter().fold(0.0, |sum, nest| sum + nest.share());
    let of_nest = |(number, nest): (usize, &Nest)| {
        let label = format!(r##"<a href="#nest{number}">{}</a>"##, title(nest));
        let changed = nest.measured.iter().find(|it| nest.optimized && it.seen.new_code > 0);
        let note = match changed.and_then(|it| it.seen.speedup) {
            Some(speedup) => format!(", {speedup:.1} times as fast as before"),
            None if nest.optimized && changed.is_none() => ", and its new code never ran".into(),
            None => String::new(),
        };
        (label, if changed.is_some() { "done" } else { "unchanged" }, nest.share(), note)
    };
    let rest = [("Other loop nests", sum(&nests[shown..])), ("Outside loop nests", 1.0 - sum(nests))];
    let rest = rest.into_iter().filter(|&(_, share)| share >= 0.0005);
    let mut bars = Vec::from_iter(nests[..shown].iter().enumerate().map(of_nest));
    bars.extend(rest.map(|(label, share)| (label.to_owned(), "rest", share, String::new())));

    writeln!(f, r#"<h2>Where the time goes</h2><table class="chart">"#)?;
    for (label, class, share, note) in bars {
        let (width, share) = (percent(share.clamp(0.0, 1.0)), percent(share));
        let bar = format!(r#"<div class="bar {class}" style="width: {width}"></div>"#);
        writeln!(f, "<tr><td>{label}</td><td>{bar}</td><td>{share}{note}</td></tr>")?;
    }
    writeln!(
        f,
        r#"</table><p class="note">Shares of a tuned run of {seconds} s. <span class="bar done"></span> new code
<span class="bar unchanged"></span> original loops</p><h2>All loop nests</h2>"#
    )
}

pub(crate) fn measurements(f: &mut Formatter<'_>, entry: &Entry) -> fmt::Result {
    let seen = &entry.seen;
    let times = |speedup: f64| format!("{speedup:.2} times as fast as the original loops");
    let rows = [
        ("Share of the time", Some(percent(seen.share))),
        ("Calls", Some(seen.calls.to_string())),
        ("Iterations", Some(seen.sizes()).filter(|it| !it.is_empty())),
        ("Calls with new code", seen.share_of_new_code().map(percent)),
        ("Untuned", seen.untuned_speedup.map(times)),
        ("Tuned", seen.speedup.map(times)),
    ];
    let failures = seen.failures().map(|it| ("Failed check", Some(it)));
    writeln!(f, r#"<h3>Measured: {}</h3><table class="measured">"#, text(&entry.title()))?;
    for (name, value) in rows.into_iter().chain(failures) {
        value.map_or(Ok(()), |value| writeln!(f, "<tr><th>{name}</th><td>{}</td></tr>", text(&value)))?;
    }
    writeln!(f, "</table>")?;
    if seen.tried.len() > 1 {
        writeln!(f, "<details><summary>The {} versions that were timed</summary><table>", seen.tried.len())?;
        for timing in &seen.tried {
            writeln!(
                f,
                "<tr><td>{}&nbsp;s</td><td><code>{}</code></td></tr>",
                timing.seconds,
                text(&timing.code)
            )?;
        }
        writeln!(f, "</table></details>")?;
    }
    Ok(())
}
