//! Draws the views of a picture as inline SVG.

use std::fmt::{self, Formatter};

use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::picture::{Picture, View};

/// The side of the drawn area, and the room for labels above it and to its left.
const SIDE: f64 = 288.0;
const MARGIN: f64 = 44.0;
const TOP: f64 = 22.0;

pub(crate) fn figures(f: &mut Formatter<'_>, picture: &Picture) -> fmt::Result {
    let close = Canvas::new(&picture.close, true);
    close.open(f, picture, "The first iterations, with their dependences")?;
    close.points(f)?;
    picture.dependences.iter().try_for_each(|&[from, to]| close.arrow(f, from, to))?;
    let arrows = match picture.dependences.is_empty() {
        true => "No near iterations depend on each other in this plane.",
        false => {
            "Arrows lead from every third one to the near ones that must wait for it, here or in a later round of another loop."
        }
    };
    close.close(f, &format!("The first iterations of {}. {arrows}", picture.statement))?;

    let wide = Canvas::new(&picture.wide, false);
    wide.open(f, picture, "All iterations, with their tiles")?;
    let sizes =
        if picture.sizes.is_empty() { String::new() } else { format!(" for {}", picture.sizes.join(", ")) };
    wide.close(f, &format!("All iterations{sizes}."))
}

struct Canvas<'a> {
    view: &'a View,
    /// The height and the width of a sample.
    cell: [f64; 2],
}

impl<'a> Canvas<'a> {
    fn new(view: &'a View, square: bool) -> Self {
        let counts =
            [view.rows.len(), view.rows.first().map_or(0, String::len)].map(|count| count.max(1) as f64);
        let cell = counts.map(|count| SIDE / if square { counts[0].max(counts[1]) } else { count });
        Self { view, cell }
    }

    /// Starts the figure, with its axes and tiles.
    fn open(&self, f: &mut Formatter<'_>, picture: &Picture, label: &str) -> fmt::Result {
        let (width, height, label) =
            (SIDE + MARGIN + 4.0, SIDE + TOP + 4.0, encode_double_quoted_attribute(label));
        write!(
            f,
            r#"<figure><svg role="img" aria-label="{label}" viewBox="-{MARGIN} -{TOP} {width} {height}">"#
        )?;
        let counts = [self.view.rows.len(), self.view.rows.first().map_or(0, String::len)];
        let [bottom, right] = [0, 1].map(|axis| counts[axis] as f64 * self.cell[axis]);
        let [last_row, last_column] = [0, 1].map(|axis| self.iteration(axis, counts[axis].saturating_sub(1)));
        let [down, across] = picture.axes.each_ref().map(encode_text);
        let [first_row, first_column] = self.view.origin;
        write!(
            f,
            r#"<text y="-7">{first_column}</text><text class="end" x="{right:.0}" y="-7">{last_column}</text>"#
        )?;
        write!(f, r#"<text class="axis" x="{:.0}" y="-7">{across} →</text>"#, right / 2.0)?;
        write!(f, r#"<text class="end" x="-5" y="11">{first_row}</text>"#)?;
        write!(f, r#"<text class="end" x="-5" y="{bottom:.0}">{last_row}</text>"#)?;
        write!(f, r#"<text class="axis" x="-20" y="{:.0}">{down} ↓</text>"#, bottom / 2.0 + 5.0)?;
        self.view.rows.iter().enumerate().try_for_each(|(row, samples)| self.tiles_in_row(f, row, samples))
    }

    fn close(&self, f: &mut Formatter<'_>, caption: &str) -> fmt::Result {
        let cuts: Vec<_> =
            self.view.tiles.iter().map(|tile| format!("{} along {}", tile.size, tile.along)).collect();
        let tiles = if cuts.is_empty() {
            String::new()
        } else {
            format!(" Colours are tiles of {}.", cuts.join(" and "))
        };
        writeln!(f, "</svg><figcaption>{}{}</figcaption></figure>", encode_text(caption), encode_text(&tiles))
    }

    fn iteration(&self, axis: usize, sample: usize) -> i64 {
        self.view.origin[axis] + sample as i64 * self.view.steps[axis]
    }

    /// One of four, so that neighbouring tiles differ.
    fn colour(&self, row: usize, column: usize) -> i64 {
        let (down, across) = (self.iteration(0, row), self.iteration(1, column));
        let numbers = self.view.tiles.iter().map(|tile| {
            (tile.coefficients[0] * down + tile.coefficients[1] * across + tile.offset).div_euclid(tile.size)
        });
        numbers
            .zip([1, 2].into_iter().cycle())
            .fold(0, |colour, (number, bit)| colour ^ (number.rem_euclid(2) * bit))
    }

    /// One rectangle for each run of samples of one colour.
    fn tiles_in_row(&self, f: &mut Formatter<'_>, row: usize, samples: &str) -> fmt::Result {
        let colours =
            samples.chars().enumerate().map(|(column, it)| (it == '#').then(|| self.colour(row, column)));
        let ([height, width], mut column) = (self.cell, 0);
        for run in colours.collect::<Vec<_>>().chunk_by(|a, b| a == b) {
            let (x, y, width) = (column as f64 * width, row as f64 * height, run.len() as f64 * width);
            if let Some(colour) = run[0] {
                write!(
                    f,
                    r#"<rect class="tile{colour}" x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}"/>"#
                )?;
            }
            column += run.len();
        }
        Ok(())
    }

    fn centre(&self, cell: [i32; 2]) -> [f64; 2] {
        [1, 0].map(|axis| (f64::from(cell[axis]) + 0.5) * self.cell[axis])
    }

    fn points(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (row, samples) in (0..).zip(&self.view.rows) {
            for (column, _) in (0..).zip(samples.chars()).filter(|&(_, sample)| sample == '#') {
                let [x, y] = self.centre([row, column]);
                write!(f, r#"<circle cx="{x:.0}" cy="{y:.0}" r="1.8"/>"#)?;
            }
        }
        Ok(())
    }

    fn arrow(&self, f: &mut Formatter<'_>, from: [i32; 2], to: [i32; 2]) -> fmt::Result {
        let ([x, y], [to_x, to_y]) = (self.centre(from), self.centre(to));
        let (length, angle) = ((to_x - x).hypot(to_y - y) - 3.0, (to_y - y).atan2(to_x - x).to_degrees());
        write!(
            f,
            r#"<path class="dependence" transform="translate({x:.0} {y:.0}) rotate({angle:.0})" d="M0 0H{length:.0}m-4 -3l4 3l-4 3"/>"#
        )
    }
}
