import type { PlayerView } from '../../../../shared/protocol/views.ts';
import { offersOf } from '../../../model/kinds.ts';
import { playerCount } from '../../../model/standings.ts';
import { CAST_NOTICE, PEEK_NOTICE } from '../../../text/race/letters.ts';
import { rulesText } from '../../../text/room/match.ts';
import { counted } from '../../../text/numbers.ts';
import { botLabel } from '../../../text/room/players.ts';
import { PRIVATE_NAME_NOTICE } from '../../actions/naming.ts';
import type { Invitation } from '../../room/invitation.ts';
import { beside, clipName, firstOf, wrapLink, wrapWords } from '../layout.ts';
import { alarm, bold, dim, qrColours } from '../paint.ts';
import type { ViewContext } from './context.ts';
import { teamListLines } from './teams.ts';

export function lobbyLines({ room, me, size }: ViewContext, invitation: Invitation | null): string[] {
  const top = invitation?.links.flatMap((link) => wrapLink(link, size.columns)) ?? [];
  const height = size.rows - top.length;

  const qr = invitation?.qr ?? [];
  const spare = size.columns - (qr[0]?.length ?? 0) - 1;
  const showsQr = qr.length > 0 && qr.length <= height && spare >= 30;
  const width = showsQr ? Math.min(spare, 46) : size.columns;

  const line = ({ id, name, presence, sitsOut, bot }: PlayerView) => {
    const tags = [
      id === me?.id && 'you',
      id === room.hostId && offersOf(room).hasHost && 'host',
      id === room.standInId && 'stand-in',
      bot && botLabel(bot),
      sitsOut && 'not racing',
      presence !== 'here' && presence,
    ];
    const note = tags.filter(Boolean).join(', ');
    return `${clipName(name, width - note.length - 4)} ${dim(note)}`;
  };
  const paragraph = (text: string, paint = dim) => wrapWords(text, width - 2).map((part) => paint(part));
  const rules = [
    ...paragraph(rulesText(room)),
    ...(room.settings.privateNames && me ? paragraph(PRIVATE_NAME_NOTICE) : []),
    ...(room.settings.peek ? paragraph(PEEK_NOTICE) : []),
    ...(room.isCast ? paragraph(CAST_NOTICE, alarm) : []),
  ];
  const rows = height - 3 - rules.length;
  const list = [
    '',
    ...rules,
    '',
    bold(counted(playerCount(room), 'player')),
    ...(room.settings.teams > 0
      ? teamListLines(room, me, { columns: width - 1, rows }, line)
      : firstOf(room.players, rows, line)),
  ];
  return [...top, ...(showsQr ? beside([list, qr.map((row) => qrColours(row))], width) : list)];
}
