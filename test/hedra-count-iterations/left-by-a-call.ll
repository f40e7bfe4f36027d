; A walk that a call may end need not ever meet its end, so the distance to that says nothing.
; RUN: hedra-opt %s -S -passes=hedra-count-iterations | FileCheck %s
; CHECK-LABEL: @may_jump(
; CHECK-NOT: sdiv
; CHECK-LABEL: @goes_on(
; CHECK: sdiv exact

; void may_jump(long *p, long *end) {
;   for (; p != end; p++)
;     visit(*p);
; }
define void @may_jump(ptr %p, ptr %end) {
entry:
  br label %for.cond
for.cond:
  %p.now = phi ptr [ %p, %entry ], [ %p.next, %for.body ]
  %p.now.done = icmp eq ptr %p.now, %end
  br i1 %p.now.done, label %for.end, label %for.body
for.body:
  %p.now.val = load i64, ptr %p.now
  call void @visit(i64 %p.now.val)
  %p.next = getelementptr inbounds nuw i8, ptr %p.now, i64 8
  br label %for.cond
for.end:
  ret void
}

; void goes_on(long *p, long *end) {
;   for (; p != end; p++)
;     *p = 1;
; }
define void @goes_on(ptr %p, ptr %end) {
entry:
  br label %for.cond
for.cond:
  %p.now = phi ptr [ %p, %entry ], [ %p.next, %for.body ]
  %p.now.done = icmp eq ptr %p.now, %end
  br i1 %p.now.done, label %for.end, label %for.body
for.body:
  store i64 1, ptr %p.now
  %p.next = getelementptr inbounds nuw i8, ptr %p.now, i64 8
  br label %for.cond
for.end:
  ret void
}

declare void @visit(i64)
