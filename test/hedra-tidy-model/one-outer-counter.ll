; An outer counter is one parameter, whatever widths it is used in.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(float *a) {
;   for (int t = 0; more(); t++)
;     for (int i = 0; i < t; i++) a[i] = a[t];
; }
define void @f(ptr %a) {
entry:
  br label %for.t
for.t:
  %t = phi i32 [ 0, %entry ], [ %t.next, %t.latch ]
  %more = call i32 @more()
  %tobool.not = icmp eq i32 %more, 0
  br i1 %tobool.not, label %t.end, label %i.preheader
i.preheader:
  br label %for.i
for.i:
  %i = phi i32 [ %i.next, %i.body ], [ 0, %i.preheader ]
  %i.more = icmp samesign ult i32 %i, %t
  br i1 %i.more, label %i.body, label %t.latch
i.body:
  %t.wide = zext nneg i32 %t to i64
  %a.t.ptr = getelementptr inbounds nuw float, ptr %a, i64 %t.wide
  %a.t = load float, ptr %a.t.ptr
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i.wide
  store float %a.t, ptr %a.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i32 %t, 1
  br label %for.t
t.end:
  ret void
}

declare i32 @more()

; RECORDED: /^ +p\d|-> MemRef/
; CHECK:          p0: {0,+,1}<nuw><nsw><%for.t>
; CHECK:                      [p_0] -> { Stmt_i_body[i0] -> MemRef_a[p_0] };
; CHECK:                      [p_0] -> { Stmt_i_body[i0] -> MemRef_a[i0] };
; CHECK:                      [p_0] -> { Stmt_t_latch[] -> MemRef_t_next[] };
