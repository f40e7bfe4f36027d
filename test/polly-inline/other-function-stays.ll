; A function with an unknown call is no SCoP.
; RUN: %polly %s -S -passes=polly-inline | FileCheck %s
;
; CHECK-LABEL: define {{.*}} @f(
; CHECK: call void @row

; void row(long n, double *a) {
;   log_row();
;   for (long j = 0; j < n; j++)
;     a[j] += 1;
; }
define void @row(i64 %n, ptr %a) {
entry:
  call void @log_row()
  br label %for.cond
for.cond:
  %j = phi i64 [ 0, %entry ], [ %j.next, %for.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.body, label %for.end
for.body:
  %a.j.ptr = getelementptr inbounds nuw double, ptr %a, i64 %j
  %a.j = load double, ptr %a.j.ptr
  %add = fadd double %a.j, 1.000000e+00
  store double %add, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond
for.end:
  ret void
}

; void f(long n, double a[][64]) {
;   for (long i = 0; i < n; i++)
;     row(n, a[i]);
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw [64 x double], ptr %a, i64 %i
  call void @row(i64 %n, ptr %a.i.ptr)
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

declare void @log_row()
