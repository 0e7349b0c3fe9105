import { lazy, Suspense, useState, type ReactNode } from 'react';
import { isMember } from '@/domain/membership';
import { useOwnProfile } from '@/session/useUser';
import { LoadFailedPage } from '@/shared/ui/LoadFailedPage';
import { CardsSkeleton } from '@/shared/ui/Skeletons';

const Membership = lazy(() => import('./Membership'));

/** Shows its children to a member, and the offer to anyone who is known not to be one. */
export function MembersOnly({ children }: { children: ReactNode }) {
  const load = useOwnProfile();
  const profile = load.data;

  // Stays true once the user has paid, until they have seen the receipt.
  const [isJoining, setIsJoining] = useState(false);
  if (profile && !isMember(profile) && !isJoining) setIsJoining(true);

  if (!profile) {
    if (!load.error) return <CardsSkeleton />;
    return (
      <LoadFailedPage
        title="Could not load your membership"
        failure={load.error}
        onRetry={load.reload}
      />
    );
  }
  if (isMember(profile) && !isJoining) return children;
  return (
    <Suspense fallback={<CardsSkeleton />}>
      <Membership profile={profile} onContinue={() => setIsJoining(false)} />
    </Suspense>
  );
}
