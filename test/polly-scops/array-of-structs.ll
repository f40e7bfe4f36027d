; The fields of a struct widen its row.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

target datalayout = "e-i64:64-i128:128-n8:16:32:64"

%struct.complex = type { float, float }

; struct complex { float re, im; };
; void f(long n, long m, struct complex a[][m]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < m; j++) a[i][j].re = a[i][j].im;
; }
define void @f(i64 %n, i64 %m, ptr %a) {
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
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.m = mul nsw i64 %i, %m
  %a.i.row = getelementptr inbounds %struct.complex, ptr %a, i64 %i.times.m
  %a.i.j.base = getelementptr inbounds nuw %struct.complex, ptr %a.i.row, i64 %j
  %im.ptr = getelementptr inbounds nuw i8, ptr %a.i.j.base, i64 4
  %im.val = load float, ptr %im.ptr
  %i.times.m2 = mul nsw i64 %i, %m
  %a.i.row2 = getelementptr inbounds %struct.complex, ptr %a, i64 %i.times.m2
  %a.i.j.ptr = getelementptr inbounds nuw %struct.complex, ptr %a.i.row2, i64 %j
  store float %im.val, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Element size|-> MemRef/
; CHECK:              float MemRef_a[*][(2 * %m)]; // Element size 4
; CHECK:              float MemRef_a[*][ [m] -> { [] -> [(2m)] } ]; // Element size 4
; CHECK:                      [n, m] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, 1 + 2i1] };
; CHECK:                      [n, m] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, 2i1] };
