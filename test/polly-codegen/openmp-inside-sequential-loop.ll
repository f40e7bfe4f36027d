; The threads get the outer counter, and a scalar of the SCoP by value.
; RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 \
; RUN:   -- -l:libgomp.so.1 %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.loop_header:
; CHECK: call void @GOMP_parallel_loop_runtime_start(

@A = global [20 x [30 x float]] zeroinitializer

; void kernel(int n, float x) {
;   for (int t = 1; t < n; t++) {
;     x = x * 0.5f + A[t - 1][0];
;     for (int j = 0; j < 30; j++)
;       A[t][j] = A[t - 1][29 - j] + x * t;
;   }
; }
define void @kernel(i32 %n, float %x) {
entry:
  br label %for.t
for.t:
  %x.now = phi float [ %x, %entry ], [ %add, %t.latch ]
  %t = phi i32 [ 1, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp slt i32 %t, %n
  br i1 %t.more, label %t.body, label %t.end
t.body:
  %mul = fmul float %x.now, 5.000000e-01
  %t.wide = zext nneg i32 %t to i64
  %A.t.row = getelementptr [30 x float], ptr @A, i64 %t.wide
  %A.t.ptr = getelementptr i8, ptr %A.t.row, i64 -120
  %A.t = load float, ptr %A.t.ptr
  %add = fadd float %mul, %A.t
  br label %for.j
for.j:
  %j = phi i32 [ 0, %t.body ], [ %j.next, %j.body ]
  %j.more = icmp samesign ult i32 %j, 30
  br i1 %j.more, label %j.body, label %t.latch
j.body:
  %t.wide2 = zext nneg i32 %t to i64
  %A.t.row2 = getelementptr [30 x float], ptr @A, i64 %t.wide2
  %A.t.row3 = getelementptr i8, ptr %A.t.row2, i64 -120
  %sub = sub nuw nsw i32 29, %j
  %sub.wide = zext nneg i32 %sub to i64
  %A.t.ptr2 = getelementptr inbounds nuw float, ptr %A.t.row3, i64 %sub.wide
  %A.t2 = load float, ptr %A.t.ptr2
  %t.fp = uitofp nneg i32 %t to float
  %mul2 = fmul float %add, %t.fp
  %add2 = fadd float %A.t2, %mul2
  %t.wide3 = zext nneg i32 %t to i64
  %A.t.row4 = getelementptr inbounds nuw [30 x float], ptr @A, i64 %t.wide3
  %j.wide = zext nneg i32 %j to i64
  %A.t.j.ptr = getelementptr inbounds nuw float, ptr %A.t.row4, i64 %j.wide
  store float %add2, ptr %A.t.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
t.latch:
  %t.next = add nuw nsw i32 %t, 1
  br label %for.t
t.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_float(i64 600, ptr @A)
  call void @kernel(i32 20, float 3.000000e+00)
  call void @show(i64 2400, ptr @A)
  ret i32 0
}

declare void @fill_float(i64, ptr)
declare void @show(i64, ptr)
