; Bytes may be any object, so the exchange stays in its loop.
; RUN: %polly %s -passes='loop-simplify,hedra-hoist-invariants,hedra-unroll-swaps' -S | FileCheck %s
; CHECK: define
; CHECK-NOT: hedra.round

; struct State { char *u, *v; };
; void kernel(int steps, int n, struct State *s) {
;   for (int t = 0; t < steps; t++) {
;     for (int i = 1; i < n - 1; i++)
;       s->v[i] = s->u[i - 1] + 3 * s->u[i + 1];
;     char *old = s->u;
;     s->u = s->v;
;     s->v = old;
;   }
; }
define void @kernel(i32 %steps, i32 %n, ptr %s) {
entry:
  br label %for.t
for.t:
  %t = phi i32 [ 0, %entry ], [ %t.next, %i.end ]
  %t.more = icmp slt i32 %t, %steps
  br i1 %t.more, label %i.preheader, label %t.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i32 [ %i.next, %i.body ], [ 1, %i.preheader ]
  %n.minus.1 = add nsw i32 %n, -1
  %i.more = icmp slt i32 %i, %n.minus.1
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %s.val = load ptr, ptr %s
  %i.wide = zext nneg i32 %i to i64
  %s.row = getelementptr i8, ptr %s.val, i64 %i.wide
  %s.ptr = getelementptr i8, ptr %s.row, i64 -1
  %s.val2 = load i8, ptr %s.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %s.i.row = getelementptr inbounds nuw i8, ptr %s.val, i64 %i.wide2
  %s.i.ptr = getelementptr inbounds nuw i8, ptr %s.i.row, i64 1
  %s.i = load i8, ptr %s.i.ptr
  %mul = mul i8 %s.i, 3
  %add = add i8 %mul, %s.val2
  %v.ptr = getelementptr inbounds nuw i8, ptr %s, i64 8
  %v.val = load ptr, ptr %v.ptr
  %i.wide3 = zext nneg i32 %i to i64
  %v.i.ptr = getelementptr inbounds nuw i8, ptr %v.val, i64 %i.wide3
  store i8 %add, ptr %v.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  %s.val3 = load ptr, ptr %s
  %v.ptr2 = getelementptr inbounds nuw i8, ptr %s, i64 8
  %v.val2 = load ptr, ptr %v.ptr2
  store ptr %v.val2, ptr %s
  %v.ptr3 = getelementptr inbounds nuw i8, ptr %s, i64 8
  store ptr %s.val3, ptr %v.ptr3
  %t.next = add nuw nsw i32 %t, 1
  br label %for.t
t.end:
  ret void
}
