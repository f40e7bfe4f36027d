; The options of opt that show what passes do.

; RUN: hedra-opt -passes='sroa,polly-detect' -debug-pass-manager=quiet -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=QUIET --implicit-check-not=analysis
; QUIET: Running pass: SROAPass on f
; RUN: hedra-opt -passes='function(sroa)' -debug-pass-manager=verbose -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERBOSE
; VERBOSE: Running pass: ModuleToFunctionPassAdaptor
; VERBOSE: Running analysis: DominatorTreeAnalysis on f

; RUN: rm -f %t.bc.time-trace %t.json
; RUN: hedra-opt -passes=sroa -time-trace -time-trace-granularity=0 %s -o %t.bc
; RUN: FileCheck %s --check-prefix=TRACE < %t.bc.time-trace
; RUN: hedra-opt -passes=sroa -time-trace -time-trace-granularity=0 -time-trace-file=%t.json %s -disable-output
; RUN: FileCheck %s --check-prefix=TRACE < %t.json
; TRACE: "traceEvents":{{.*}}"name":"SROAPass"

; RUN: hedra-opt -passes=sroa -enable-debugify -disable-output %s 2>&1 | FileCheck %s --check-prefix=AROUND
; AROUND: CheckModuleDebugify: PASS
; RUN: hedra-opt -passes=sroa -debugify-each -disable-output %s 2>&1 | FileCheck %s --check-prefix=EACH
; EACH: CheckFunctionDebugify [SROAPass]: PASS

; DEFINE: %{remarks} = hedra-opt -passes=inline -pass-remarks=inline -disable-output %s
; RUN: %{remarks} -pass-remarks-with-hotness 2>&1 | FileCheck %s --check-prefix=HOT
; HOT: 'f' inlined into 'caller'{{.*}} (hotness: 30)
; RUN: %{remarks} -pass-remarks-hotness-threshold=31 2>&1 | count 0

define void @f() {
  ret void
}

define void @caller() !prof !0 {
  call void @f()
  ret void
}

!0 = !{!"function_entry_count", i64 30}
