; The filters of a sequence must hold all instances.
; RUN: %{export} %s
; RUN: sed -i -e '0,/"filter": .*/s//"filter": "{ }",/' %t.d/*.jscop
; RUN: %{refuse} %s 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i] = 1;
;   for (long i = 0; i < n; i++)
;     b[i] = 2;
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.cond2.preheader
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 1.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.cond2.preheader:
  br label %for.cond2
for.cond2:
  %i2 = phi i64 [ %i2.next, %for.body4 ], [ 0, %for.cond2.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %for.body4, label %for.end8
for.body4:
  %b.i2.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i2
  store double 2.000000e+00, ptr %b.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.cond2
for.end8:
  ret void
}

; RECORDED: /error/,/found/
; CHECK:      hedra-opt: error: JScop file contains an invalid schedule.
; CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end8.jscop: $.hedra.tree
; CHECK-NEXT:   expected: a schedule that gives each instance one time
; CHECK-NEXT:   found: it gives no time to the instances [n] -> { Stmt_for_body[i0] : 0 <= i0 < n }
