; Tiles within tiles.
; RUN: %polly %s -polly-2nd-level-tiling -polly-2nd-level-tile-sizes=4 -polly-2nd-level-default-tile-size=8 \
; RUN:   -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(double a[restrict 256][256], double b[restrict 256][256]) {
;   for (long i = 0; i < 256; i++)
;     for (long j = 0; j < 256; j++)
;       a[i][j] += b[j][i];
; }
define void @f(ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp samesign ult i64 %i, 256
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i64 %j, 256
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %b.j.row = getelementptr inbounds nuw [256 x double], ptr %b, i64 %j
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %a.i.row = getelementptr inbounds nuw [256 x double], ptr %a, i64 %i
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, %b.j.i
  store double %add, ptr %a.i.j.ptr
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
; CHECK:          // 1st level tiling - Tiles
; CHECK-NEXT:     for (int c0 = 0; c0 <= 7; c0 += 1)
; CHECK-NEXT:       for (int c1 = 0; c1 <= 7; c1 += 1) {
; CHECK-NEXT:         // 1st level tiling - Points
; CHECK-NEXT:         // 2nd level tiling - Tiles
; CHECK-NEXT:         for (int c2 = 0; c2 <= 7; c2 += 1)
; CHECK-NEXT:           for (int c3 = 0; c3 <= 3; c3 += 1) {
; CHECK-NEXT:             // 2nd level tiling - Points
; CHECK-NEXT:             for (int c4 = 0; c4 <= 3; c4 += 1)
; CHECK-NEXT:               for (int c5 = 0; c5 <= 7; c5 += 1)
; CHECK-NEXT:                 Stmt_j_body(32 * c0 + 4 * c2 + c4, 32 * c1 + 8 * c3 + c5);
; CHECK-NEXT:           }
; CHECK-NEXT:       }
; CHECK:      else
