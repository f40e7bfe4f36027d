//! What the `print<>` forms of the rewrites show, in Polly's format.

use std::fmt::{self, Display, Formatter, from_fn};

use hedra_scop::{Scop, Statement};

use crate::Report;

pub fn simplify<'a>(scop: &'a Scop, report: &'a Report) -> impl Display + 'a {
    from_fn(move |f| {
        statistics(f, report, 0)?;
        if report.changed { accesses_after(f, scop) } else { writeln!(f, "SCoP could not be simplified") }
    })
}

pub fn optree<'a>(scop: &'a Scop, report: &'a Report) -> impl Display + 'a {
    from_fn(move |f| {
        statistics(f, report, 0)?;
        if !report.changed {
            return writeln!(f, "ForwardOpTree executed, but did not modify anything");
        }
        writeln!(f, "After statements {{")?;
        for statement in scop.statements.values() {
            writeln!(f, "    {}", statement.name)?;
            accesses(f, scop, statement)?;
            write!(f, "{}", scop.show_instructions(statement))?;
        }
        writeln!(f, "}}")
    })
}

pub fn delicm<'a>(scop: &'a Scop, report: &'a Report) -> impl Display + 'a {
    from_fn(move |f| {
        writeln!(f, "DeLICM result:")?;
        if report.abandoned.is_some() {
            return writeln!(f, "Zone not computed");
        }
        statistics(f, report, report.counts.iter().map(|(name, _)| name.len()).max().unwrap_or(0))?;
        if report.changed { accesses_after(f, scop) } else { writeln!(f, "No modification has been made") }
    })
}

pub fn mse(scop: &Scop) -> impl Display + '_ {
    from_fn(move |f| {
        writeln!(f, "MSE result:\nAfter arrays {{")?;
        scop.arrays.iter().try_for_each(|(id, _)| write!(f, "{}", scop.show_array(id)))?;
        writeln!(f, "}}\nAfter accesses {{")?;
        for statement in scop.statements.values() {
            writeln!(f, "    {}{{", statement.name)?;
            accesses(f, scop, statement)?;
            writeln!(f, "    }}")?;
        }
        writeln!(f, "}}")
    })
}

/// The numbers line up after names of up to `width` characters.
fn statistics(f: &mut Formatter<'_>, report: &Report, width: usize) -> fmt::Result {
    writeln!(f, "Statistics {{")?;
    for (name, count) in &report.counts {
        writeln!(f, "    {name}: {:gap$}{count}", "", gap = width.saturating_sub(name.len()))?;
    }
    writeln!(f, "}}")
}

fn accesses_after(f: &mut Formatter<'_>, scop: &Scop) -> fmt::Result {
    writeln!(f, "After accesses {{")?;
    for statement in scop.statements.values() {
        writeln!(f, "    {}", statement.name)?;
        accesses(f, scop, statement)?;
    }
    writeln!(f, "}}")
}

fn accesses(f: &mut Formatter<'_>, scop: &Scop, statement: &Statement) -> fmt::Result {
    statement.accesses.iter().try_for_each(|access| write!(f, "{}", scop.show_access(access)))
}
