!mod$ v1 sum:600bf4d249572369
!need$ b86a2090de1a6bef i iso_fortran_env
module bench
use,intrinsic::iso_fortran_env,only:int64
use,intrinsic::iso_fortran_env,only:real64
use,intrinsic::iso_fortran_env,only:error_unit
private::int64
private::real64
private::error_unit
integer(8),parameter,private::mask=4294967295_8
integer(8),private::state
integer(8),private::digest
integer(8),private::t0
integer(8),private::t1
integer(8),private::rate
contains
function pick(small,large)
integer(4),intent(in)::small
integer(4),intent(in)::large
integer(4)::pick
end
subroutine fill(a,n)
integer(4),intent(in)::n
real(8),intent(out)::a(1_8:int(n,kind=8))
end
subroutine start_timer()
end
subroutine stop_timer()
end
subroutine hash(a,n)
integer(4),intent(in)::n
real(8),intent(in)::a(1_8:int(n,kind=8))
end
subroutine report()
end
end
