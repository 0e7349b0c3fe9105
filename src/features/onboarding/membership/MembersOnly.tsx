import { t } from '@lingui/core/macro';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { isMember } from '@/domain/membership';
import { useWasAddedByAnother } from '@/resources/payment/exemption';
import { useOwnProfile } from '@/session/useUser';
import type { Load } from '@/shared/store/load';
import { LoadFailedPage } from '@/shared/ui/feedback/LoadFailedPage';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';

const Membership = lazy(() => import('./Membership'));

function Unknown({ load }: { load: Load<unknown> }) {
  if (!load.error) return <CardsSkeleton />;
  return (
    <LoadFailedPage
      title={t`Could not load your membership`}
      failure={load.error}
      onRetry={load.reload}
    />
  );
}

function OfferUnlessAdded({ offer, children }: { offer: ReactNode; children: ReactNode }) {
  const wasAdded = useWasAddedByAnother();
  if (wasAdded.data === undefined) return <Unknown load={wasAdded} />;
  return wasAdded.data ? children : offer;
}

interface Props {
  /** Also lets in an admin whom someone else added to the active unit. */
  inUnit?: boolean;
  children: ReactNode;
}

/** Shows its children to a member, and the offer to anyone who is known not to be one. */
export function MembersOnly({ inUnit, children }: Props) {
  const load = useOwnProfile();
  const profile = load.data;

  // Stays true once the user has paid, until they have seen the receipt.
  const [isJoining, setIsJoining] = useState(false);
  if (profile && !isMember(profile) && !isJoining) setIsJoining(true);

  if (!profile) return <Unknown load={load} />;
  if (isMember(profile) && !isJoining) return children;
  const offer = (
    <Suspense fallback={<CardsSkeleton />}>
      <Membership profile={profile} onContinue={() => setIsJoining(false)} />
    </Suspense>
  );
  return inUnit ? <OfferUnlessAdded offer={offer}>{children}</OfferUnlessAdded> : offer;
}
