; Asked for a parallel loop, the scheduler makes a wavefront.
; RUN: %polly %s -polly-tiling=false -polly-opt-outer-coincidence=yes -polly-ast-detect-parallel \
; RUN:   -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 1; i < n; i++)
;     for (long j = 1; j < n; j++)
;       a[i][j] = a[i - 1][j] + a[i][j - 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 1, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 1, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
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
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1)
; CHECK:          #pragma minimal dependence distance: 1
; CHECK-NEXT:     for (int c0 = 0; c0 < 2 * n - 3; c0 += 1)
; CHECK-NEXT:       #pragma simd
; CHECK-NEXT:       #pragma known-parallel
; CHECK-NEXT:       for (int c1 = max(0, -n + c0 + 2); c1 <= min(n - 2, c0); c1 += 1)
; CHECK-NEXT:         Stmt_j_body(c1, c0 - c1);
; CHECK:      else
