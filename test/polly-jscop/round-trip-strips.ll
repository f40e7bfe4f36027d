; The options that set full strips apart go through the file too.
; RUN: rm -rf %t.d && mkdir %t.d && %polly %s -polly-vectorizer=stripmine -polly-import-jscop-dir=%t.d \
; RUN:   -passes=polly-opt-isl,polly-export-jscop -disable-output
; RUN: %polly %s -polly-vectorizer=stripmine -passes='polly-opt-isl,print<polly-ast>' -disable-output > %t.direct
; RUN: %polly %s -polly-ast-detect-parallel -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' \
; RUN:   -disable-output > %t.imported
; RUN: grep -q SIMD %t.direct
; RUN: diff %t.direct %t.imported

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] += b[j][i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc7 ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end9
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.body3, label %for.inc7
for.body3:
  %j.times.n = mul nsw i64 %j, %n
  %b.j.row = getelementptr inbounds double, ptr %b, i64 %j.times.n
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, %b.j.i
  store double %add, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.inc7:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end9:
  ret void
}
