; A tile size is changed in the tree.
; RUN: rm -rf %t.d && mkdir %t.d \
; RUN:   && %polly %s -polly-import-jscop-dir=%t.d -passes=polly-opt-isl,polly-export-jscop -disable-output
; RUN: sed -i -e '/"hedra"/,$s/\b32\b/8/g' %t.d/*.jscop
; RUN: %{import} %s 2>&1 | FileCheck %s

; void f(double a[restrict 256][256], double b[restrict 256][256]) {
;   for (long i = 0; i < 256; i++)
;     for (long j = 0; j < 256; j++)
;       a[i][j] += b[j][i];
; }
define void @f(ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc7 ]
  %i.more = icmp samesign ult i64 %i, 256
  br i1 %i.more, label %for.cond1.preheader, label %for.end9
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %j.more = icmp samesign ult i64 %j, 256
  br i1 %j.more, label %for.body3, label %for.inc7
for.body3:
  %b.j.row = getelementptr inbounds nuw [256 x double], ptr %b, i64 %j
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %a.i.row = getelementptr inbounds nuw [256 x double], ptr %a, i64 %i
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

; RECORDED: /^if/,/^else/
; CHECK:      if (1)
; CHECK:          // 1st level tiling - Tiles
; CHECK-NEXT:     for (int c0 = 0; c0 <= 31; c0 += 1)
; CHECK-NEXT:       for (int c1 = 0; c1 <= 31; c1 += 1) {
; CHECK-NEXT:         // 1st level tiling - Points
; CHECK-NEXT:         for (int c2 = 0; c2 <= 7; c2 += 1)
; CHECK-NEXT:           for (int c3 = 0; c3 <= 7; c3 += 1)
; CHECK-NEXT:             Stmt_for_body3(8 * c0 + c2, 8 * c1 + c3);
; CHECK-NEXT:       }
; CHECK:      else
