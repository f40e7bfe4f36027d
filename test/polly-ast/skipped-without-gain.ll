; A SCoP with its old order and no alias check gets no code.
; RUN: hedra-opt %s -passes='print<polly-ast>' -disable-output | FileCheck %s
; RUN: hedra-opt %s -passes=polly-codegen -S | not grep polly.start

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] = b[i][j];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.n = mul nsw i64 %i, %n
  %b.i.row = getelementptr inbounds double, ptr %b, i64 %i.times.n
  %b.i.j.ptr = getelementptr inbounds nuw double, ptr %b.i.row, i64 %j
  %b.i.j = load double, ptr %b.i.j.ptr
  %i.times.n2 = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n2
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  store double %b.i.j, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: isl ast generation and code generation was skipped!
