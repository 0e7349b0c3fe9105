import { t } from '@lingui/core/macro';
import { IconButton, Stack, Tooltip } from '@mui/material';
import { ReactEditor, useSlate } from 'slate-react';
import { translate } from '@/domain/i18n';
import { TOOLS, type Tool } from './tools';

export function EditorToolbar({ onUse }: { onUse: (tool: Tool) => void }) {
  const editor = useSlate();
  return (
    <Stack
      role="group"
      aria-label={t`Formatting`}
      direction="row"
      sx={{ p: 0.5, gap: 0.25, flexWrap: 'wrap', borderBottom: 1, borderColor: 'divider' }}
    >
      {TOOLS.map((tool, index) => {
        const label = translate(tool.label);
        const isActive = tool.isActive?.(editor);
        const isEnabled = tool.isEnabled?.(editor) ?? true;
        const title = tool.shortcut ? t`${label} (Ctrl+${{ key: tool.shortcut }})` : label;
        return (
          <Tooltip key={index} title={title} placement="top" disableInteractive>
            <IconButton
              size="small"
              aria-label={label}
              aria-pressed={isActive}
              // Not `disabled`, so that it keeps its tooltip and a click does not move the caret.
              aria-disabled={!isEnabled}
              color={isActive ? 'primary' : 'default'}
              // The text keeps its selection.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                ReactEditor.focus(editor);
                if (isEnabled) onUse(tool);
              }}
              sx={{
                bgcolor: isActive ? 'action.selected' : undefined,
                color: isEnabled ? undefined : 'action.disabled',
              }}
            >
              <tool.icon fontSize="small" />
            </IconButton>
          </Tooltip>
        );
      })}
    </Stack>
  );
}
