; A scalar is expanded into a new array of run-time size.
; RUN: rm -rf %t.d && mkdir %t.d && %polly %s -polly-only-func=^f$ -polly-import-jscop-dir=%t.d \
; RUN:   -passes=polly-export-jscop -disable-output
; RUN: sed -i -e 's/"arrays": \[/&{"name": "T", "sizes": ["%n"], "type": "double"},/' -e \
; RUN:   's/MemRef_[0-9a-z]*\[\]/T[i0]/' %t.d/*.jscop
; RUN: %polly %s -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes='print<polly-import-jscop>' -disable-output \
; RUN:   2>&1 | FileCheck %s
; RUN: %compare -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen \
; RUN:   -- %inputs/two-squares.c

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++) {
;     double t = b[i][i] * 2;
;     for (long j = 0; j < n; j++)
;       a[i][j] += t;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc7 ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end9
for.body:
  %i.times.n = mul nsw i64 %i, %n
  %b.i.row = getelementptr inbounds double, ptr %b, i64 %i.times.n
  %b.i.i.ptr = getelementptr inbounds nuw double, ptr %b.i.row, i64 %i
  %b.i.i = load double, ptr %b.i.i.ptr
  %mul = fmul double %b.i.i, 2.000000e+00
  br label %for.cond2
for.cond2:
  %j = phi i64 [ 0, %for.body ], [ %j.next, %for.body4 ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.body4, label %for.inc7
for.body4:
  %i.times.n2 = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n2
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, %mul
  store double %add, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond2
for.inc7:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end9:
  ret void
}

; CHECK: double T[%n];
; CHECK: new: {{.*}} T[i0]
