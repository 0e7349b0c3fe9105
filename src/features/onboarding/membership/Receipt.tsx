import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import VerifiedOutlined from '@mui/icons-material/VerifiedOutlined';
import { Button, Stack, Typography } from '@mui/material';
import type { Profile } from '@/session/profile';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { Panel } from '@/shared/ui/layout/Panel';
import { ReceiptFacts } from '@/widgets/membership/ReceiptFacts';
import { useFocusOnOutcome } from './useFocusOnOutcome';

export function Receipt({ profile, onContinue }: { profile: Profile; onContinue: () => void }) {
  const focusProps = useFocusOnOutcome<HTMLHeadingElement>('success');
  return (
    <Panel sx={{ maxWidth: 520, mx: 'auto', mt: { md: 4 } }}>
      <Stack spacing={3}>
        <IconBadge icon={VerifiedOutlined} color="success" />
        <div>
          <Typography {...focusProps} variant="h1" sx={{ scrollMarginTop: 200 }}>
            <Trans>You are a member</Trans>
          </Typography>
          <Typography color="textSecondary" sx={{ mt: 0.5 }}>
            <Trans>Thank you. This receipt stays on your profile page.</Trans>
          </Typography>
        </div>
        <Facts>
          <Fact label={t`Payment status`}>
            <Trans>Success</Trans>
          </Fact>
          <Fact label={t`Member`}>{profile.name ?? profile.username}</Fact>
          <ReceiptFacts profile={profile} />
        </Facts>
        <Button variant="contained" size="large" onClick={onContinue}>
          <Trans>Continue</Trans>
        </Button>
      </Stack>
    </Panel>
  );
}
