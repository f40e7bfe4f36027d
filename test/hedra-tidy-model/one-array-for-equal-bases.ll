; Two loads of one base pointer are one array, so no check compares it with itself.
; RUN: %polly %s -hedra-tidy-model -polly-invariant-load-hoisting -passes='print<polly-function-scops>' \
; RUN:   -disable-output 2>&1 | FileCheck %s

; struct vector { float *data; };
; void f(long n, struct vector *restrict v) {
;   for (long i = 0; i < n; i++) {
;     if (i < 5) v->data[i] = 1;
;     if (i > 2) v->data[i + 1] = 2;
;   }
; }
define void @f(i64 %n, ptr noalias %v) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %cmp = icmp samesign ult i64 %i, 5
  br i1 %cmp, label %if.then, label %if.end
if.then:
  %v.val = load ptr, ptr %v
  %v.i.ptr = getelementptr inbounds nuw float, ptr %v.val, i64 %i
  store float 1.000000e+00, ptr %v.i.ptr
  br label %if.end
if.end:
  %cmp2 = icmp samesign ugt i64 %i, 2
  br i1 %cmp2, label %if.then2, label %i.latch
if.then2:
  %v.val2 = load ptr, ptr %v
  %v.i.base = getelementptr inbounds nuw float, ptr %v.val2, i64 %i
  %v.i.ptr2 = getelementptr inbounds nuw i8, ptr %v.i.base, i64 4
  store float 2.000000e+00, ptr %v.i.ptr2
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Alias Groups|n.a$|-> MemRef/
; CHECK:                      [n] -> { Stmt_if_then2[i0] -> MemRef_v[0] };
; CHECK:          Alias Groups (0):
; CHECK-NEXT:         n/a
; CHECK:                      [n] -> { Stmt_if_then[i0] -> MemRef_v_val[i0] };
; CHECK:                      [n] -> { Stmt_if_then2[i0] -> MemRef_v_val[1 + i0] };
