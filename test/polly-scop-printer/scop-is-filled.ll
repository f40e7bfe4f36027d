; The SCoP is filled in, and the loop around it says why it is none.
; RUN: rm -rf %t && mkdir %t && cd %t
; RUN: %polly %s -passes=polly-scop-printer -disable-output
; RUN: FileCheck %s < scops.f.dot
;
; CHECK: digraph "Scop Graph for 'f' function"
; CHECK: store double
; CHECK: label = "The array subscript of \"a\" is not affine";
; CHECK-NEXT: style = solid;
; CHECK: style = filled;

; void f(long n, long *starts, double *a) {
;   for (long i = 0; i < n; i++) {
;     long start = starts[i];
;     for (long j = 0; j < n; j++)
;       a[start + j] = 0;
;   }
; }
define void @f(i64 %n, ptr %starts, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %starts.i.ptr = getelementptr inbounds nuw i64, ptr %starts, i64 %i
  %starts.i = load i64, ptr %starts.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.row = getelementptr double, ptr %a, i64 %starts.i
  %a.j.ptr = getelementptr double, ptr %a.row, i64 %j
  store double 0.000000e+00, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
