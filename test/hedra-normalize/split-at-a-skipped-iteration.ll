; The parts on either side of the iteration that is left out are convex.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double *restrict force, double *restrict x) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < n; j++)
;       if (j != i) force[i] += 1 / (x[i] - x[j]);
; }
define void @f(i32 %n, ptr noalias %force, ptr noalias %x) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %cmp.not = icmp eq i32 %j, %i
  br i1 %cmp.not, label %j.latch, label %if.then
if.then:
  %i.wide = zext nneg i32 %i to i64
  %x.i.ptr = getelementptr inbounds nuw double, ptr %x, i64 %i.wide
  %x.i = load double, ptr %x.i.ptr
  %j.wide = zext nneg i32 %j to i64
  %x.j.ptr = getelementptr inbounds nuw double, ptr %x, i64 %j.wide
  %x.j = load double, ptr %x.j.ptr
  %sub = fsub double %x.i, %x.j
  %div = fdiv double 1.000000e+00, %sub
  %i.wide2 = zext nneg i32 %i to i64
  %force.i.ptr = getelementptr inbounds nuw double, ptr %force, i64 %i.wide2
  %force.i = load double, ptr %force.i.ptr
  %add = fadd double %force.i, %div
  store double %add, ptr %force.i.ptr
  br label %j.latch
j.latch:
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /-> \{ Stmt.* : /
; CHECK:                      [n] -> { Stmt_if_then_before[i0, i1] : i0 < n and 0 <= i1 < i0 };
; CHECK:                      [n] -> { Stmt_if_then_after[i0, i1] : i0 >= 0 and i0 < i1 < n };
