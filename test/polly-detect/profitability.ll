; By default a region needs two loops that are not short, or one that can be split, and loads as well as
; stores.
; RUN: hedra-opt %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Function lone
; CHECK-NOT: Valid
; CHECK: Function short_inner
; CHECK-NOT: Valid
; CHECK: Function no_load
; CHECK-NOT: Valid
; CHECK: Function nested
; CHECK-NEXT: Valid

; void lone(long n, double *a) {
;   for (long i = 0; i < n; i++)
;     a[i] += 1;
; }
define void @lone(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %add = fadd double %a.i, 1.000000e+00
  store double %add, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; void short_inner(long n, double a[][4]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < 4; j++)
;       a[i][j] += 1;
; }
define void @short_inner(i64 %n, ptr %a) {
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
  %j.more = icmp samesign ult i64 %j, 4
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.i.row = getelementptr inbounds nuw [4 x double], ptr %a, i64 %i
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, 1.000000e+00
  store double %add, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; void no_load(long n, double a[][64]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] = 1;
; }
define void @no_load(i64 %n, ptr %a) {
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
  %a.i.row = getelementptr inbounds nuw [64 x double], ptr %a, i64 %i
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  store double 1.000000e+00, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; void nested(long n, double a[][64]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] += 1;
; }
define void @nested(i64 %n, ptr %a) {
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
  %a.i.row = getelementptr inbounds nuw [64 x double], ptr %a, i64 %i
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, 1.000000e+00
  store double %add, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
