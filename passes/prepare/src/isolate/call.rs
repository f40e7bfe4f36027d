//! Has the user's function call the private functions. Its loops stay, for when a call declines.
//!
//! ```text
//!   hedra.size_test ──▶ hedra.call ──▶ hedra.done ──▶ an exit of the site
//!         │ too small       │ declined                      ▲
//!         └─────────────────┴──▶ the site as it was ────────┘
//! ```

use hedra_ir::mark_done;
use hedra_llvm::ir::{Block, Builder, Function, Value};
use indexmap::IndexMap;

use super::returns::{Callable, finish};
use super::site::{Site, Start};
use super::size_test::copy_size_test;
use super::{BrokenCopy, Isolated};

/// Returns the private functions in their last form. After an error `user` is half written.
///
/// One site may lead straight to the next, and pass it values. So each step is done for all before the next starts.
pub fn install(user: Function, copies: Vec<Isolated>) -> Result<Vec<Function>, BrokenCopy> {
    let calls: Vec<_> = copies.into_iter().map(|copy| Call::new(user, copy)).collect::<Result<_, _>>()?;
    calls.iter().for_each(Call::take_entering_edges);
    calls.iter().for_each(Call::merge_results);
    calls.iter().flat_map(|call| call.private.as_value().users()).for_each(Value::enter_funclet);
    Ok(calls.into_iter().map(|call| call.private).collect())
}

struct Call {
    private: Function,
    site: Site,
    header: Block,
    /// The block that is to be entered in place of the header.
    test: Block,
    /// The block from which the site runs as it was.
    fallback: Block,
    /// For each phi of the header, the phi of `test` that has its value on entry.
    entering: IndexMap<Value, Value>,
    /// For each value of the site that is used after it, what stands for it on each way out.
    results: IndexMap<Value, Vec<(Block, Value)>>,
}

impl Call {
    /// Writes the test, the call and the ways from it to the exits. Nothing leads to them yet.
    fn new(user: Function, mut copy: Isolated) -> Result<Self, BrokenCopy> {
        let callable = finish(&copy, user, |parameter| !parameter.users().is_empty())?;
        copy.latches.iter().for_each(|latches| mark_done(latches));
        let header = start_at_a_block(&mut copy.site)?;
        let [test, call, fallback] =
            ["hedra.size_test", "hedra.call", "hedra.fallback"].map(|name| header.insert_before(name));
        let builder = Builder::at_end(test);
        let entering: IndexMap<_, _> =
            header.phis().into_iter().map(|it| (it, builder.phi(it.ty(), ""))).collect();
        builder.set_debug_location(copy.location);
        let arguments: Vec<_> = callable.arguments.iter().map(|it| *entering.get(it).unwrap_or(it)).collect();
        match copy_size_test(&builder, callable.function, &arguments) {
            Some(is_large) => builder.branch_if(is_large, call, fallback),
            None => builder.branch(call),
        };
        builder.move_to_end(fallback);
        builder.branch(header);

        let Isolated { site, ways, .. } = copy;
        let mut this = Self {
            private: callable.function,
            site,
            header,
            test,
            fallback,
            entering,
            results: IndexMap::new(),
        };
        builder.move_to_end(call);
        let returned = builder.call(callable.function, &arguments, "hedra.outcome");
        let number = if callable.results.is_empty() { returned } else { builder.extract_value(returned, 0) };
        let cases: Vec<_> = callable
            .ways
            .iter()
            .map(|&way| (number.ty().const_int(way as i128), fallback.insert_before("hedra.done")))
            .collect();
        builder.switch(number, fallback, &cases);
        for (&way, &(_, block)) in callable.ways.iter().zip(&cases) {
            builder.move_to_end(block);
            this.leave(&builder, &callable, returned, &ways[way - 1]);
        }
        Ok(this)
    }

    fn leave(&mut self, builder: &Builder, callable: &Callable, returned: Value, way: &super::copy::Way) {
        let fields =
            way.results.iter().filter_map(|&it| Some((it, callable.results.get_index_of(&it)? as u32 + 1)));
        let results: IndexMap<_, _> =
            fields.map(|(it, field)| (it, builder.extract_value(returned, field))).collect();
        builder.branch(way.target);
        for phi in way.target.phis() {
            let passed_on = self.site.incoming(phi).first().map(|&(value, _)| value);
            if let Some(value) = results.get(&phi).copied().or(passed_on) {
                phi.add_incoming(value, builder.block());
            }
        }
        for (original, result) in results.into_iter().filter(|&(it, _)| self.site.contains(it)) {
            self.results.entry(original).or_default().push((builder.block(), result));
        }
    }

    fn take_entering_edges(&self) {
        let is_entering = |block: Block| !self.site.blocks.contains(&block) && block != self.fallback;
        for (&phi, &on_entry) in &self.entering {
            for (value, source) in phi.incoming().into_iter().filter(|&(_, source)| is_entering(source)) {
                on_entry.add_incoming(value, source);
                phi.remove_incoming(source);
            }
            phi.add_incoming(on_entry, self.fallback);
            if let [(only, _)] = on_entry.incoming()[..] {
                on_entry.replace_all_uses_with(only);
                on_entry.erase();
            }
        }
        for source in self.header.predecessors().into_iter().filter(|&it| is_entering(it)) {
            source.replace_successor(self.header, self.test);
        }
    }

    fn merge_results(&self) {
        let region = Vec::from_iter(self.site.blocks.iter().copied());
        self.results.iter().for_each(|(original, others)| original.merge_definitions(&region, others));
    }
}

/// Returns the first block of the site. A branch that starts it gets a block of its own.
fn start_at_a_block(site: &mut Site) -> Result<Block, BrokenCopy> {
    let first = match site.start {
        Start::Header(header) => header,
        Start::Branch(block) => {
            let split = block.terminator().and_then(|branch| branch.split_block_before("hedra.original"));
            split.ok_or(BrokenCopy("a site starts at no branch"))?
        }
    };
    site.blocks.insert(first);
    site.start = Start::Header(first);
    Ok(first)
}
