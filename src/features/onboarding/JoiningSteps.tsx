import { msg, t } from '@lingui/core/macro';
import { Step, StepLabel, Stepper } from '@mui/material';
import { translate } from '@/domain/i18n';

const STEPS = [
  { id: 'account', label: msg`Account` },
  { id: 'membership', label: msg`Membership` },
  { id: 'registration', label: msg`Registration` },
] as const;

interface Props {
  current: (typeof STEPS)[number]['id'];
  /** Incubators register without paying. */
  isFree: boolean;
}

/** Shows a new user's progress from signing up to reaching their home page. */
export function JoiningSteps({ current, isFree }: Props) {
  const steps = STEPS.filter(({ id }) => !(isFree && id === 'membership'));
  return (
    <Stepper
      alternativeLabel
      activeStep={steps.findIndex(({ id }) => id === current)}
      aria-label={t`Joining`}
      sx={{ maxWidth: 480, mx: 'auto', mb: 4 }}
    >
      {steps.map(({ id, label }) => (
        <Step key={id} aria-current={id === current ? 'step' : undefined}>
          <StepLabel>{translate(label)}</StepLabel>
        </Step>
      ))}
    </Stepper>
  );
}
