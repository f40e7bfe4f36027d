; Rows of run-time length are recovered.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long m, long o, float a[][m][o]) {
;   for (long i = 0; i < n; i++) {
;     for (long j = 0; j < m; j++)
;       for (long k = 0; k < o; k++) a[i][j][k] = 0;
;   }
; }
define void @f(i64 %n, i64 %m, i64 %o, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %k.preheader, label %i.latch
k.preheader:
  br label %for.k
for.k:
  %k = phi i64 [ %k.next, %k.body ], [ 0, %k.preheader ]
  %k.more = icmp slt i64 %k, %o
  br i1 %k.more, label %k.body, label %j.latch
k.body:
  %m.times.o = mul nuw i64 %m, %o
  %mul = mul nsw i64 %i, %m.times.o
  %a.row = getelementptr inbounds float, ptr %a, i64 %mul
  %j.times.o = mul nsw i64 %j, %o
  %a.j.row = getelementptr inbounds float, ptr %a.row, i64 %j.times.o
  %a.j.k.ptr = getelementptr inbounds nuw float, ptr %a.j.row, i64 %k
  store float 0.000000e+00, ptr %a.j.k.ptr
  %k.next = add nuw nsw i64 %k, 1
  br label %for.k
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Element size|-> MemRef/
; CHECK:              float MemRef_a[*][%m][%o]; // Element size 4
; CHECK:              float MemRef_a[*][ [m] -> { [] -> [(m)] } ][ [o] -> { [] -> [(o)] } ]; // Element size 4
; CHECK:                      [n, m, o] -> { Stmt_k_body[i0, i1, i2] -> MemRef_a[i0, i1, i2] };
