//! Makes generated code print what it does.

use hedra_ast::Expr;
use hedra_llvm::ir::{Block, Builder, Opcode, Value};
use hedra_scop::{Access, Role};

use crate::Result;
use crate::emitter::Emitter;
use crate::statement::Instance;
use crate::versioning::at_start;

/// A line for `printf`, built from left to right.
#[derive(Default)]
pub(crate) struct Message {
    format: String,
    arguments: Vec<Value>,
}

impl Message {
    pub fn text(mut self, text: &str) -> Self {
        self.format += &text.replace('%', "%%");
        self
    }

    /// Adds a number or an address, converted at `builder`. Other values show as `?`.
    pub fn value(self, builder: &Builder, value: Value) -> Self {
        self.formatted(builder, value, "%f")
    }

    /// The same, with all the digits that tell two doubles apart.
    pub fn exact_value(self, builder: &Builder, value: Value) -> Self {
        self.formatted(builder, value, "%.17g")
    }

    fn formatted(mut self, builder: &Builder, value: Value, for_reals: &str) -> Self {
        let (context, ty) = (builder.context(), value.ty());
        let (format, argument) = if ty.is_int() {
            ("%lld", builder.sext_or_trunc(value, context.int_type(64), ""))
        } else if ty.is_pointer() {
            ("%lld", builder.cast(Opcode::PtrToInt, value, context.int_type(64), ""))
        } else if ty.is_float() {
            let is_wide = builder.block().function().module().size_in_bits(ty) > Some(64);
            let opcode = if is_wide { Opcode::FPTrunc } else { Opcode::FPExt };
            (for_reals, builder.cast(opcode, value, context.double_type(), ""))
        } else {
            return self.text("?");
        };
        self.format += format;
        self.arguments.push(argument);
        self
    }
}

impl Emitter<'_> {
    /// The address of a C string.
    pub fn string(&self, text: &str) -> Value {
        self.module.add_private_constant("polly.text", self.context.const_string(text))
    }

    /// Prints at once, so that the line survives a crash.
    pub fn print(&self, builder: &Builder, message: Message) {
        let (int, pointer) = (self.context.int_type(32), self.context.pointer_type());
        let arguments = [vec![self.string(&(message.format + "\n"))], message.arguments].concat();
        for (name, variadic, arguments) in
            [("printf", true, arguments), ("fflush", false, vec![pointer.zero()])]
        {
            let ty = int.function(&[pointer], variadic);
            builder.call_as(ty, self.module.declare(name, ty), &arguments, "");
        }
    }

    /// Prints to the standard error stream, and ends the program.
    pub fn abort_with(&self, message: Message) {
        let (int, pointer) = (self.context.int_type(32), self.context.pointer_type());
        let arguments = [vec![int.const_int(2), self.string(&(message.format + "\n"))], message.arguments];
        let ty = int.function(&[int, pointer], true);
        self.builder.call_as(ty, self.module.declare("dprintf", ty), &arguments.concat(), "");
        self.call_library("abort", self.context.void_type(), &[]);
    }

    /// Prints a statement's name and coordinates, and perhaps the scalars that it has read.
    pub fn trace_instance(&self, instance: &Instance, coordinates: &[Expr]) -> Result<()> {
        if !self.options.trace_statements {
            return Ok(());
        }
        let mut message = Message::default().text(&instance.statement.name).text("(");
        for (position, coordinate) in self.integers(coordinates)?.iter().enumerate() {
            message =
                message.text(if position == 0 { "" } else { "," }).value(&self.builder, coordinate.value);
        }
        message = message.text(")");
        for (access, _) in instance.accesses().filter(|_| self.options.trace_scalars) {
            if let Role::Defines(id) = access.role {
                let name = format!(" {}=", self.scop.values[id].name);
                message = message.text(&name).value(&self.builder, instance.values[&id]);
            }
        }
        self.print(&self.builder, message);
        Ok(())
    }

    /// Prints the address and the value of a load or store that has just been written for an array access.
    pub fn trace_access(&self, inst: Value, access: &Access) {
        let traced = self.options.trace_accesses && !self.scop.arrays[access.array()].is_scalar();
        if let Some(address) = inst.pointer_operand().filter(|_| traced) {
            let (verb, value) =
                inst.stored_value().map_or(("Load from ", inst), |value| ("Store to  ", value));
            let message = Message::default().text(verb).value(&self.builder, address).text(": ");
            self.print(&self.builder, message.value(&self.builder, value));
        }
    }

    /// Prints which version runs.
    pub fn trace_checks(&self, start: Block) {
        if !self.options.trace_checks {
            return;
        }
        let (function, entry, exit) =
            (&self.scop.function, &self.scop.entry, self.scop.exit.as_deref().unwrap_or(""));
        for (block, verdict) in
            [(start, "-1 (generated code runs)"), (self.fallback, "0 (original code runs)")]
        {
            let line = format!("F: {function} R: {entry} => {exit} RTC: {verdict}");
            self.print(&at_start(block), Message::default().text(&line));
        }
    }
}
