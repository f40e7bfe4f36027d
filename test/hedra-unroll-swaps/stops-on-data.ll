; Without a count of steps there are no rounds.
; RUN: %polly %s -passes='loop-simplify,hedra-hoist-invariants,hedra-unroll-swaps' -S | FileCheck %s
; CHECK: define
; CHECK-NOT: hedra.round

; void kernel(int n, unsigned *u, unsigned *v) {
;   while (u[1] != v[1]) {
;     for (int i = 1; i < n - 1; i++)
;       v[i] = u[i - 1] + 3 * u[i + 1];
;     unsigned *old = u;
;     u = v;
;     v = old;
;   }
; }
define void @kernel(i32 %n, ptr %u, ptr %v) {
entry:
  br label %while.cond
while.cond.loopexit:
  br label %while.cond
while.cond:
  %v.now = phi ptr [ %v, %entry ], [ %u.now, %while.cond.loopexit ]
  %u.now = phi ptr [ %u, %entry ], [ %v.now, %while.cond.loopexit ]
  %u.ptr = getelementptr inbounds nuw i8, ptr %u.now, i64 4
  %u.val = load i32, ptr %u.ptr
  %v.ptr = getelementptr inbounds nuw i8, ptr %v.now, i64 4
  %v.val = load i32, ptr %v.ptr
  %cmp.not = icmp eq i32 %u.val, %v.val
  br i1 %cmp.not, label %while.end, label %for.cond.preheader
for.cond.preheader:
  br label %for.cond
for.cond:
  %i = phi i32 [ %i.next, %for.body ], [ 1, %for.cond.preheader ]
  %n.minus.1 = add nsw i32 %n, -1
  %i.more = icmp slt i32 %i, %n.minus.1
  br i1 %i.more, label %for.body, label %while.cond.loopexit
for.body:
  %i.wide = zext nneg i32 %i to i64
  %u.i.row = getelementptr i32, ptr %u.now, i64 %i.wide
  %u.i.ptr = getelementptr i8, ptr %u.i.row, i64 -4
  %u.i = load i32, ptr %u.i.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %u.i.row2 = getelementptr inbounds nuw i32, ptr %u.now, i64 %i.wide2
  %u.i.ptr2 = getelementptr inbounds nuw i8, ptr %u.i.row2, i64 4
  %u.i2 = load i32, ptr %u.i.ptr2
  %mul = mul i32 %u.i2, 3
  %add = add i32 %u.i, %mul
  %i.wide3 = zext nneg i32 %i to i64
  %v.i.ptr = getelementptr inbounds nuw i32, ptr %v.now, i64 %i.wide3
  store i32 %add, ptr %v.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
while.end:
  ret void
}
