import VerifiedOutlined from '@mui/icons-material/VerifiedOutlined';
import { Button, Stack, Typography } from '@mui/material';
import { ReceiptFacts } from '@/resources/payment/ReceiptFacts';
import type { Profile } from '@/session/profile';
import { Fact, Facts } from '@/shared/ui/Facts';
import { IconBadge } from '@/shared/ui/IconBadge';
import { Panel } from '@/shared/ui/Panel';
import { useAnnounce } from './useAnnounce';

export function Receipt({ profile, onContinue }: { profile: Profile; onContinue: () => void }) {
  const announced = useAnnounce<HTMLHeadingElement>('success');
  return (
    <Panel sx={{ maxWidth: 520, mx: 'auto', mt: { md: 4 } }}>
      <Stack spacing={3}>
        <IconBadge icon={VerifiedOutlined} color="success" />
        <div>
          <Typography {...announced} variant="h1" sx={{ scrollMarginTop: 200 }}>
            You are a member
          </Typography>
          <Typography color="textSecondary" sx={{ mt: 0.5 }}>
            Thank you. This receipt stays on your profile page.
          </Typography>
        </div>
        <Facts>
          <Fact label="Payment status">Success</Fact>
          <Fact label="Member">{profile.name ?? profile.username}</Fact>
          <ReceiptFacts profile={profile} />
        </Facts>
        <Button variant="contained" size="large" onClick={onContinue}>
          Continue
        </Button>
      </Stack>
    </Panel>
  );
}
