; Export, interchange the two loops in the file, import, and run the result.
; RUN: rm -rf %t.d && mkdir %t.d && %polly %s -polly-only-func=^f$ -polly-import-jscop-dir=%t.d \
; RUN:   -passes=polly-export-jscop -disable-output
; RUN: sed -i -e 's/-> \[i0, i1\]/-> [i1, i0]/' %t.d/*.jscop
; RUN: %polly %s -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' \
; RUN:   -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen \
; RUN:   -- %inputs/two-squares.c

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 1; i < n; i++)
;     for (long j = 1; j < n; j++)
;       a[i][j] = a[i - 1][j] + a[i][j - 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 1, %entry ], [ %i.next, %for.inc10 ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end12
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 1, %for.cond1.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.body3, label %for.inc10
for.body3:
  %i.minus.1 = add nsw i64 %i, -1
  %mul = mul nsw i64 %i.minus.1, %n
  %a.row = getelementptr inbounds double, ptr %a, i64 %mul
  %a.j.ptr = getelementptr inbounds nuw double, ptr %a.row, i64 %j
  %a.j = load double, ptr %a.j.ptr
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n
  %a.i.j.base = getelementptr double, ptr %a.i.row, i64 %j
  %a.i.j.ptr = getelementptr i8, ptr %a.i.j.base, i64 -8
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.j, %a.i.j
  %i.times.n2 = mul nsw i64 %i, %n
  %a.i.row2 = getelementptr inbounds double, ptr %a, i64 %i.times.n2
  %a.i.j.ptr2 = getelementptr inbounds nuw double, ptr %a.i.row2, i64 %j
  store double %add, ptr %a.i.j.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.inc10:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end12:
  ret void
}

; CHECK: Stmt_{{.*}}(c1, c0);
