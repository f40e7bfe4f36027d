//! An operation that packing can do once for each element of an operand, where the tile would do it in each step.
//!
//! ```text
//! packed = a[i][k];  c[i][j] += alpha * packed * b[k][j]      →      packed = alpha * a[i][k];  c[i][j] += packed * b[k][j]
//! ```

use hedra_scop::{Opcode, Role, Scop, Statement, ValueId, ValueKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Scaling {
    element: ValueId,
    operation: ValueId,
}

impl Scaling {
    /// The only use of what an access reads, if its other operands are the same throughout the SCoP.
    pub fn of(scop: &Scop, statement: &Statement, position: usize) -> Option<Self> {
        let (Role::Instruction(element) | Role::Defines(element)) = statement.accesses[position].role else {
            return None;
        };
        let code = statement.instructions.iter().filter_map(|&id| Some((id, scop.values[id].instruction()?)));
        let mut users = code.filter(|(_, it)| it.operands.iter().any(|operand| operand.value == element));
        let (operation, instruction) = users.next().filter(|_| users.next().is_none())?;
        let is_kept = statement.accesses.iter().flat_map(|it| it.role.kept()).any(|it| it.value == element);
        let is_fixed = |id: ValueId| {
            matches!(scop.values[id].kind, ValueKind::Constant | ValueKind::Outside)
                || scop.invariant_loads.iter().any(|it| it.loads.contains(&id))
        };
        let is_arithmetic = matches!(
            instruction.opcode,
            Opcode::FMul
                | Opcode::FDiv
                | Opcode::FAdd
                | Opcode::FSub
                | Opcode::Mul
                | Opcode::Add
                | Opcode::Sub
        );
        let is_plain = instruction.operands.iter().all(|it| it.value == element || is_fixed(it.value));
        (is_arithmetic && is_plain && !is_kept && !statement.is_region())
            .then_some(Self { element, operation })
    }

    /// Takes the operation out of `user`, whose access at `position` reads the buffer.
    pub fn take_from(self, user: &mut Statement, position: usize) {
        user.instructions.retain(|&id| id != self.element && id != self.operation);
        user.accesses[position].role = Role::Defines(self.operation);
    }

    /// Gives the operation to the `copy` that fills the buffer.
    pub fn add_to(self, copy: &mut Statement) {
        copy.instructions.push(self.operation);
        for access in &mut copy.accesses {
            access.role = if access.is_read() {
                Role::Defines(self.element)
            } else {
                Role::Stores(self.operation.into())
            };
        }
    }
}
