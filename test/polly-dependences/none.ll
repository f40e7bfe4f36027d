; Even and odd elements never meet.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[2 * i] = a[2 * i + 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %offset = shl nuw nsw i64 %i, 4
  %a.offset.base = getelementptr inbounds nuw i8, ptr %a, i64 %offset
  %a.offset.ptr = getelementptr inbounds nuw i8, ptr %a.offset.base, i64 8
  %a.offset = load double, ptr %a.offset.ptr
  %arrayidx.idx = shl nsw i64 %i, 4
  %a.ptr = getelementptr inbounds nuw i8, ptr %a, i64 %arrayidx.idx
  store double %a.offset, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n] -> {  }
