; So does a range with too many parameters.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -polly-rtc-max-parameters=2 -passes='print<polly-function-scops>' \
; RUN:   -disable-output 2>&1 | FileCheck %s

; void f(int n, int x, int y, float *a, float *b) {
;   for (long i = 0; i < n; i++)
;     a[i + x + y] = b[i];
; }
define void @f(i32 %n, i32 %x, i32 %y, ptr %a, ptr %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %n.wide = sext i32 %n to i64
  %i.more = icmp slt i64 %i, %n.wide
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i = load float, ptr %b.i.ptr
  %x.wide = sext i32 %x to i64
  %y.wide = sext i32 %y to i64
  %a.i.row = getelementptr float, ptr %a, i64 %i
  %a.i.x.row = getelementptr float, ptr %a.i.row, i64 %x.wide
  %a.i.x.y.ptr = getelementptr float, ptr %a.i.x.row, i64 %y.wide
  store float %b.i, ptr %a.i.x.y.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /No-aliasing|dismissed/
; CHECK:      remark: <unknown>:0:0: No-aliasing assumption:  {  : false }
; CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: arrays may overlap, and the check for that would be too large.
