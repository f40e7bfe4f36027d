; A constant length is split at the array's constant strides.
; RUN: hedra-opt %s -polly-use-llvm-names -verify-each -disable-output 2>&1 \
; RUN:   -passes='hedra(hedra-expand-memory,hedra-hoist-invariants,polly-prepare,print<hedra-model>)' | FileCheck %s

@a = global [30 x [50 x float]] zeroinitializer
@b = global [30 x [50 x float]] zeroinitializer

; void f(int steps) {
;   for (int t = 0; t < steps; t++) {
;     for (int i = 1; i < 30; i++)
;       for (int j = 0; j < 50; j++) b[i][j] = a[i - 1][j];
;     __builtin_memcpy(a, b, sizeof a);
;   }
; }
define void @f(i32 %steps) {
entry:
  br label %for.t
for.t:
  %t = phi i32 [ 0, %entry ], [ %t.next, %i.end ]
  %t.more = icmp slt i32 %t, %steps
  br i1 %t.more, label %i.preheader, label %t.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i32 [ %i.next, %i.latch ], [ 1, %i.preheader ]
  %i.more = icmp samesign ult i32 %i, 30
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i32 %j, 50
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.row = getelementptr [50 x float], ptr @a, i64 %i.wide
  %a.i.row2 = getelementptr i8, ptr %a.i.row, i64 -200
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw float, ptr %a.i.row2, i64 %j.wide
  %a.i.j = load float, ptr %a.i.j.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %b.i.row = getelementptr inbounds nuw [50 x float], ptr @b, i64 %i.wide2
  %j.wide2 = zext nneg i32 %j to i64
  %b.i.j.ptr = getelementptr inbounds nuw float, ptr %b.i.row, i64 %j.wide2
  store float %a.i.j, ptr %b.i.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 @a, ptr align 16 @b, i64 6000, i1 false)
  %t.next = add nuw nsw i32 %t, 1
  br label %for.t
t.end:
  ret void
}

; RECORDED: /Stmt_run.*( : |-> MemRef)/
; CHECK:                      [steps] -> { Stmt_run_body2[i0, i1, i2] : 0 <= i0 < steps and 0 <= i1 <= 29 and 0 <= i2 <= 49 };
; CHECK:                      [steps] -> { Stmt_run_body2[i0, i1, i2] -> MemRef_b[i1, i2] };
; CHECK:                      [steps] -> { Stmt_run_body2[i0, i1, i2] -> MemRef_a[i1, i2] };
