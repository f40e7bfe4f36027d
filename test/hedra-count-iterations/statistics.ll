; `-stats` says how often each rewrite has fired.
; RUN: hedra-opt %s -passes=hedra-count-iterations -stats -disable-output 2>&1 | FileCheck %s
; CHECK-DAG: 1 hedra-count-iterations{{ +}}- Number of tests of pointers replaced
; CHECK-DAG: 2 hedra-count-iterations{{ +}}- Number of walking pointers turned into subscripts

; void copy(long *to, long *end, const long *from) {
;   while (to != end)
;     *to++ = *from++;
; }
define void @copy(ptr %to, ptr %end, ptr %from) {
entry:
  br label %while.cond
while.cond:
  %to.now = phi ptr [ %to, %entry ], [ %to.next, %while.body ]
  %from.now = phi ptr [ %from, %entry ], [ %from.next, %while.body ]
  %to.now.done = icmp eq ptr %to.now, %end
  br i1 %to.now.done, label %while.end, label %while.body
while.body:
  %from.next = getelementptr inbounds nuw i8, ptr %from.now, i64 8
  %from.now.val = load i64, ptr %from.now
  %to.next = getelementptr inbounds nuw i8, ptr %to.now, i64 8
  store i64 %from.now.val, ptr %to.now
  br label %while.cond
while.end:
  ret void
}
