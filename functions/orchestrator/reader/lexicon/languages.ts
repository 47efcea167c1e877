// Model-compiled. Each gloss is "English = phrases", and "~" glosses what means nothing to a plan.

export interface Language {
  /** Words of travel that only this language has, or shares with its neighbours but not with English. */
  telltales: Set<string>;
  glosses: string;
  capitalNouns?: boolean;
}

const set = (words: string): Set<string> => new Set(words.split(/\s+/));

const SPANISH: Language = {
  telltales:
    set(`hola somos vamos queremos quiero quisiera tenemos dias dia noches semana semanas viaje personas adultos
    ninos hijos presupuesto gracias con para por y en una mi esposa marido pareja ver enero febrero marzo abril mayo
    junio julio agosto septiembre octubre noviembre diciembre desde hasta estaremos voy fin viajo viajamos nos tres cuatro cinco`),
  glosses: `January = enero; February = febrero; March = marzo; April = abril; May = mayo; June = junio; July = julio;
    August = agosto; September = septiembre|setiembre; October = octubre; November = noviembre; December = diciembre;
    Monday = lunes; Tuesday = martes; Wednesday = miercoles; Thursday = jueves; Friday = viernes; Saturday = sabado;
    Sunday = domingo; easter = semana santa; christmas = navidad; summer = verano; spring = primavera; autumn = otono;
    a = un|una; one = uno; two = dos; three = tres; four = cuatro; five = cinco; six = seis; seven = siete; eight = ocho;
    nine = nueve; ten = diez; eleven = once; twelve = doce; fifteen = quince; twenty = veinte; thousand = mil;
    first = primer|primero|primera; second = segundo|segunda; third = tercer|tercero; last = ultimo|ultima;
    next = proximo|proxima; this = este|esta; days = dias; day = dia; nights = noches; night = noche; week = semana;
    weeks = semanas; weekend = fin de semana|finde; long weekend = puente|fin de semana largo; minutes = minutos;
    hours = horas; years = anos; months = meses; tomorrow = manana; at = a las|a la|sobre las;
    in the morning = de la manana|por la manana; in the afternoon = de la tarde|por la tarde;
    in the evening = de la noche|por la noche; every afternoon = todas las tardes|cada tarde;
    every day = todos los dias|cada dia; before = antes de|antes de las; after = despues de|despues de las|a partir de las;
    from = del|desde|a partir del|desde el|de las|desde las; to = al|a; until = hasta|hasta el|hasta las; of = de; in = en; for = para|durante|por;
    with = con; without = sin; and = y|e; or = o|ni; but = pero; then = luego|despues; the = el|la|los|las;
    my = mi|mis; our = nuestro|nuestra|nuestros|nuestras; i = yo; we are = somos|seremos|estamos|estaremos; i am = soy|estoy|estare;
    we go = vamos|viajamos|iremos|nos vamos; i go = voy|viajo|ire; go = ir|viajar; we have = tenemos|contamos con; i have = tengo;
    we want = queremos|quisieramos|nos gustaria|nos encantaria|buscamos|necesitamos;
    i want = quiero|quisiera|me gustaria|me encantaria|busco|necesito; we love = nos gusta|nos gustan|nos encanta|nos encantan|nos interesa;
    i love = me gusta|me gustan|me encanta|me encantan|me interesa; see = ver|conocer|visitar; eat = comer|probar; is = es|son;
    must see = imprescindible|imprescindibles|sin falta; we already saw = ya vimos|ya hemos visto|ya conocemos|ya conozco|ya visitamos;
    no = nada de; nothing = nada; at most = como maximo|maximo|no mas de|como mucho; more than = mas de; avoid = evitar;
    we arrive = llegamos|llego|llega|llegada|aterrizamos|llegando; we leave = salimos|salgo|sale|salida|saliendo; we return = volvemos|regresamos|vuelvo|vuelta|regreso;
    flights = vuelos; flight = vuelo|avion; train = tren; car = coche; airport = aeropuerto; trip = viaje|escapada|vacaciones|itinerario;
    people = personas; adults = adultos|adultas; adult = adulto; children = ninos|ninas|hijos|hijas; child = nino|nina; son = hijo;
    daughter = hija; baby = bebe; wife = esposa|mujer; husband = esposo|marido; partner = pareja|novia|novio; a couple = una pareja|en pareja;
    friends = amigos|amigas; friend = amigo|amiga; parents = padres; mother = madre|mama; father = padre|papa; sister = hermana;
    brother = hermano; family = familia; alone = sola|viajo solo|voy solo|yo solo; only = solo|solamente; budget = presupuesto; dollars = dolares;
    in total = en total; per person = por persona|cada uno|cada una; per day = al dia|por dia|diarios; per night = por noche;
    not counting = sin contar|sin incluir|aparte de; cheap = barato|economico|barata; luxury = de lujo; stars = estrellas;
    accommodation = alojamiento; rooms = habitaciones; staying = nos alojamos|nos quedamos|alojados; museums = museos; museum = museo;
    churches = iglesias; beach = playa; beaches = playas; parks = parques; markets = mercados; art = arte; history = historia;
    architecture = arquitectura; food = comida|gastronomia; wine = vino; shopping = compras; nature = naturaleza; seafood = marisco|mariscos;
    sights = visitas|sitios|lugares|actividades; dinner = cena|cenar; lunch = almuerzo|almorzar; meeting = reunion; wedding = boda; nap = siesta;
    tickets = entradas; booked = reservado|reservada|reservadas|reserva; free = libre; walk = caminar|andar; can't = no puede|no puedo;
    vegetarian = vegetariano|vegetariana|vegetarianos|vegetarianas; vegan = vegano|vegana|veganos|veganas;
    celiac = celiaco|celiaca|celiacos; allergic = alergico|alergica; wheelchair = silla de ruedas; relaxed = tranquilo|sin prisas|relajado;
    early = principios de|principios del|primeros de|inicios de; mid = mediados de|mediados del; late = finales de|finales del|fines de; long weekend = finde largo|puente de;
    first time = primera vez; tight budget = poco presupuesto|presupuesto ajustado|poco dinero|gastar poco|presupuesto bajo; get up early = madrugar; stairs = escaleras|escalones;
    not too many = no demasiados|no muchos|pocos; don't want = no queremos|no quiero|no nos interesa|no nos interesan|no me interesa|no me interesan|no nos gustan|no me gustan;
    retired = jubilados|jubilada|jubilado; honeymoon = luna de miel; anniversary = aniversario; birthday = cumpleanos; stroller = carrito|cochecito; pregnant = embarazada;
    mother in law = suegra; father in law = suegro; in laws = suegros; grandparents = abuelos; grandmother = abuela; grandfather = abuelo; cousin = primo|prima;
    grandchildren = nietos|nietas; teenagers = adolescentes; colleagues = companeros|colegas; siblings = hermanos|hermanas; group = grupo; spend = pasar|gastar; work = trabajo;
    conference = congreso|conferencia; breakfast = desayuno; gluten free = sin gluten; allergy = alergia; nuts = frutos secos; day trip = excursion; fortnight = quincena;
    thirteen = trece; fourteen = catorce; hundred = cien; 500 = quinientos; pounds = libras; nightlife = vida nocturna|salir de fiesta; central = centrico|en el centro; near = cerca de|cerca del;
    last year = el ano pasado; last time = la ultima vez|la otra vez; we stayed = estuvimos|fuimos|visitamos ya; i stayed = estuve|fui; we have been to = ya hemos estado en|ya estuvimos en;
    a married couple = un matrimonio; kids = peques|crios; want = quiere|quieren; help = ayuda|ayudais|echais una mano; advice = consejos|sugerencias;
    plan = planifica|planificar|organiza|organizar; about = unos|unas|aproximadamente;
    ~ = si o si|hola|buenas|buenos dias|buenas tardes|a todos|gracias|muchas gracias|de antemano|por favor|saludos|tambien|que|muy|mucho|¡|¿`,
};

const FRENCH: Language = {
  telltales: set(`bonjour nous je partons sommes voulons voudrais aimerions jours jour nuits semaine personnes adultes
    enfants enfant merci avec et du au une mon ma femme mari voir janvier fevrier mars avril mai juin juillet aout
    septembre octobre novembre decembre deux trois quatre cinq sejour notre est en pas`),
  glosses: `January = janvier; February = fevrier; March = mars; April = avril; May = mai; June = juin; July = juillet;
    August = aout; September = septembre; October = octobre; November = novembre; December = decembre; Monday = lundi;
    Tuesday = mardi; Wednesday = mercredi; Thursday = jeudi; Friday = vendredi; Saturday = samedi; Sunday = dimanche;
    easter = paques; christmas = noel; spring = printemps; autumn = automne; summer = cet ete; a = un|une; two = deux; three = trois; four = quatre;
    five = cinq; seven = sept; eight = huit; nine = neuf; ten = dix; twelve = douze; fifteen = quinze; thousand = mille;
    for 2 people = a deux|tous les deux|en amoureux; for 3 people = a trois; for 4 people = a quatre; for 5 people = a cinq; for 6 people = a six;
    first = premier|premiere; second = deuxieme; third = troisieme; last = dernier|derniere; this = ce|cette; days = jours|journees;
    day = jour|journee; nights = nuits; night = nuit; week = semaine; weeks = semaines; weekend = week end; h = heures|heure;
    years = ans; months = mois; tomorrow = demain; in the morning = le matin|du matin; morning = matin|matinee; in the afternoon = l apres midi; afternoon = apres midi;
    in the evening = le soir|du soir; evening = soir|soiree; noon = midi; every day = tous les jours|chaque jour; every = chaque|tous les; before = avant; after = apres;
    from = du|depuis|a partir du|a partir de|au depart de; to = au|a|aux; until = jusqu au|jusqu a; of = de|d; in = en|dans; for = pour|pendant;
    about = vers|environ; with = avec; without = sans; and = et; or = ou|ni; but = mais; then = puis|ensuite; the = le|la|les|l|des;
    my = mon|ma|mes; our = notre|nos; i = je|j; me = moi; we = nous|on; are = sommes|serons|sont; am = suis|serai; is = est|sera;
    go = partons|allons|pars|vais|part|va|partir|aller|voyageons; have = avons|ai; we have = on a; want = voulons|voudrions|aimerions|souhaitons|veux|
    voudrais|aimerais|souhaite|veut|voudrait|aimerait|tient a|tenons a|tiens a|cherche|cherchons; love = aimons|adorons|aime|adore;
    see = voir|visiter|decouvrir; eat = manger|gouter; must see = incontournable|incontournables; already saw = deja vu|deja visite|deja fait;
    no = pas de|pas d|aucun|aucune; not = pas; nothing = rien; at most = pas plus de|au maximum|maximum; more than = plus de; avoid = eviter;
    don't want = ne voulons pas|ne veux pas|ne veut pas|n aimons pas|n aime pas; can't = ne peut pas|ne peux pas;
    arrive = arrivons|arrivee|atterrissons|atterrit; return = repartons|rentrons|retour|repart|repars; leave = depart; flights = vols; flight = vol|avion;
    car = voiture; airport = aeroport; trip = voyage|sejour|vacances|itineraire|programme; people = personnes; adults = adultes; adult = adulte;
    children = enfants; child = enfant; son = fils; daughter = fille; baby = bebe; wife = femme|epouse; husband = mari;
    partner = copine|copain|compagne|compagnon|conjoint|conjointe; friends = amis|amies|copines|copains; friend = ami|amie; mother = mere; father = pere;
    sister = soeur; brother = frere; family = famille; alone = seul|seule; only = seulement; in total = au total|en tout;
    per person = par personne|chacun|chacune; per day = par jour; per night = par nuit|la nuit; not counting = hors|sans compter;
    cheap = pas cher|bon marche; luxury = de luxe; stars = etoiles; accommodation = hebergement|logement; rooms = chambres; staying = logeons|loge;
    museums = musees; museum = musee; churches = eglises; beach = plage; parks = parcs; markets = marches; history = histoire;
    food = gastronomie|cuisine; wine = vin; seafood = fruits de mer; sights = visites|activites; dinner = diner; lunch = dejeuner; breakfast = petit dejeuner;
    meeting = reunion|rendez vous; wedding = mariage; nap = sieste; tickets = billets; booked = reserve|reservee|reserves; free = libre; walk = marcher;
    vegetarian = vegetarien|vegetarienne|vegetariens|vegetariennes; allergic = allergique; wheelchair = fauteuil roulant;
    early = debut; mid = mi; late = fin; long weekend = long week end|week end prolonge|grand week end; first time = premiere fois; tight budget = petit budget|budget serre;
    not too many = pas trop de|peu de; stairs = escaliers|escalier; trouble walking = marche difficilement|du mal a marcher; get up early = lever tot|nous lever tot|me lever tot;
    retired = retraites|retraite; honeymoon = lune de miel|voyage de noces; birthday = anniversaire; stroller = poussette; pregnant = enceinte; mother in law = belle mere;
    father in law = beau pere; in laws = beaux parents; grandparents = grands parents; grandmother = grand mere; grandchildren = petits enfants; teenagers = ados|adolescents;
    teenager = ado; daughters = filles; boys = garcons; colleagues = collegues; group = groupe; spend = passer|depenser; work = travail; conference = congres|colloque;
    gluten free = sans gluten; celiac = coeliaque; allergy = allergie; peanuts = arachides|cacahuetes; nuts = fruits a coque; fortnight = quinzaine; eleven = onze; fourteen = quatorze;
    we are = on est|on sera; pounds = livres; near = pres de|pres du; nightlife = vie nocturne; vegan = vegane|vegetalien|vegetalienne;
    last year = l an dernier|l annee derniere; last time = la derniere fois; already visited = deja alles|deja alle|deja allee|connaissons deja|connait deja|connais deja;
    help = aide|aider; advice = conseils|suggestions; your = vos|votre;
    relaxed = tranquille; plan = organiser|planifier;
    ~ = bonjour|bonsoir|salut|a tous|merci|merci beaucoup|d avance|s'il vous plait|svp|aussi|absolument|bien|tres|que|ne|n|cordialement`,
};

const GERMAN: Language = {
  capitalNouns: true,
  telltales: set(`hallo wir ich sind mochten wollen fahren tage tag nachte woche wochen wochenende personen erwachsene
    kinder danke mit und vom bis nach fur meiner meinem frau sehen januar februar marz mai juni juli oktober dezember
    zwei drei vier funf zweit im ein eine keine reise bitte`),
  glosses: `January = januar; February = februar; March = marz|maerz; May = mai; June = juni; July = juli; October = oktober;
    December = dezember; Monday = montag; Tuesday = dienstag; Wednesday = mittwoch; Thursday = donnerstag; Friday = freitag;
    Saturday = samstag; Sunday = sonntag; easter = ostern; christmas = weihnachten; summer = sommer; spring = fruhling; autumn = herbst;
    a = ein|eine|einen|einem|einer; two = zwei; three = drei; four = vier; five = funf; six = sechs; seven = sieben; eight = acht;
    nine = neun; ten = zehn; twelve = zwolf; 2 people = zu zweit; 3 people = zu dritt; 4 people = zu viert; 5 people = zu funft; 6 people = zu sechst;
    first = ersten|erste; second = zweiten; third = dritten; last = letzten|letzte; next = nachste|nachstes|nachsten; this = dieses|diesen;
    days = tage|tagen; day = tag; nights = nachte|nachten|ubernachtungen; night = nacht; week = woche; weeks = wochen; weekend = wochenende;
    long = langes; o'clock = uhr; minutes = minuten; hours = stunden; years = jahre|jahren|jahre alt; tomorrow = morgen;
    in the morning = morgens|vormittags|am vormittag|am morgen; in the afternoon = nachmittags|am nachmittag; in the evening = abends|am abend; evening = abend;
    every day = jeden tag|taglich; every = jeden; before = vor; from = vom|von|ab|aus|ab dem; to = bis|bis zum|nach|zum|zur; at = um|gegen; on = am; in = im|ins;
    for = fur; with = mit; without = ohne; and = und|sowie; or = oder; but = aber; then = dann|danach; the = der|die|das|den|dem;
    my = mein|meine|meiner|meinem|meinen; our = unser|unsere|unserer|unserem|unseren; i = ich; we = wir; are = sind; am = bin; is = ist;
    go = fahren|fahre|reisen; fly = fliegen|fliege; have = haben|habe|hat; want = mochten|mochte|wollen|will|wurden|wurde|suchen|brauchen;
    love = mogen|lieben|liebe|mag|interessieren uns fur; see = sehen|besuchen|besichtigen|anschauen; eat = essen; is a must = ist ein muss|ist pflicht;
    already seen = kennen wir schon|schon gesehen|kenne ich schon; no = kein|keine|keinen; not = nicht; nothing = nichts; can = kann|konnen;
    at most = hochstens|maximal|nicht mehr als; more than = mehr als|langer als; arrive = ankunft|kommen|landen|komme|anreise; return = zuruck|ruckflug|ruckfahrt|abreise;
    leave = abflug|abfahrt; flights = fluge; flight = flug; train = zug|bahn; car = auto; airport = flughafen; trip = reise|urlaub|stadtereise|kurztrip;
    people = personen|leute; adults = erwachsene|erwachsenen; children = kinder|kindern; child = kind; son = sohn; daughter = tochter;
    wife = frau; husband = mann; partner = freundin|freund|partnerin; friends = freunde|freunden|freundinnen; parents = eltern; mother = mutter;
    father = vater; sister = schwester; brother = bruder; family = familie; alone = allein|alleine; only = nur; in total = insgesamt;
    per person = pro person|pro kopf; per day = pro tag|am tag; per night = pro nacht; cheap = gunstig|gunstiges|billig; stars = sterne;
    accommodation = unterkunft; rooms = zimmer|doppelzimmer; staying = wohnen|ubernachten; stay = bleiben; museums = museen; churches = kirchen; beach = strand;
    markets = markte; art = kunst; history = geschichte; architecture = architektur|jugendstil; beer = bier; wine = wein; nature = natur;
    sights = sehenswurdigkeiten|programmpunkte; dinner = abendessen; lunch = mittagessen; breakfast = fruhstuck; meeting = termin; wedding = hochzeit;
    nap = mittagsschlaf; tickets = karten; booked = gebucht|reserviert; free = frei; walk = laufen|gehen|zu fuss;
    early = anfang; mid = mitte; late = ende; long weekend = verlangertes wochenende|langes wochenende; first time = erste mal|ersten mal; tight budget = kleines budget|wenig geld|knappes budget;
    family of 3 = dreikopfige familie; family of 4 = vierkopfige familie; family of 5 = funfkopfige familie; not too many = nicht zu viele|wenige; stairs = treppen|stufen;
    get up early = fruhaufstehen|fruh aufstehen; sleep in = ausschlafen; retired = rentner; honeymoon = flitterwochen|hochzeitsreise; birthday = geburtstag; anniversary = hochzeitstag;
    stroller = kinderwagen; pregnant = schwanger; mother in law = schwiegermutter; in laws = schwiegereltern; grandparents = grosseltern; grandmother = oma; grandfather = opa;
    grandchildren = enkel|enkeln; toddler = kleinkind; colleagues = kollegen; group = gruppe; couple = paar|ehepaar; a few = ein paar; spend = verbringen|ausgeben; work = arbeit;
    conference = konferenz|tagung|kongress|messe; allergy = allergie; allergic = allergisch; nuts = nusse; day trip = tagesausflug|ausflug; eleven = elf; fourteen = vierzehn;
    last year = letztes jahr|letzten sommer; last time = letztes mal|beim letzten mal; been there = waren wir schon|war ich schon|waren wir bereits; help = hilfe; advice = tipps;
    is a must = soll auf jeden fall dabei sein|muss dabei sein; trip = stadtetrip|kurzurlaub; nightlife = nachtleben; central = zentral; a thousand = tausend; weekend = wochenendtrip;
    vegetarian = vegetarier|vegetarierin|vegetarisch; gluten free = glutenfrei; wheelchair = rollstuhl; relaxed = entspannt|gemutlich; about = etwa|ungefahr;
    ~ = hallo|zusammen|guten tag|danke|vielen dank|im voraus|bitte|gern|gerne|auch|unbedingt|sehr|uns|an|plane|planen|viele grusse`,
};

const ITALIAN: Language = {
  telltales:
    set(`ciao siamo andiamo vorremmo vorrei vogliamo abbiamo giorni giorno notti settimana persone adulti bambini
    figli grazie con e dal una mia mio moglie marito vedere gennaio febbraio marzo aprile maggio giugno luglio agosto
    settembre ottobre novembre dicembre tre quattro cinque viaggio il buongiorno sono saremo`),
  glosses: `January = gennaio; February = febbraio; March = marzo; April = aprile; May = maggio; June = giugno; July = luglio;
    August = agosto; September = settembre; October = ottobre; November = novembre; December = dicembre; Monday = lunedi;
    Tuesday = martedi; Wednesday = mercoledi; Thursday = giovedi; Friday = venerdi; Saturday = sabato; Sunday = domenica;
    easter = pasqua; christmas = natale; summer = estate; spring = primavera; autumn = autunno; a = un|una|uno; two = due; three = tre;
    four = quattro; five = cinque; six = sei; seven = sette; eight = otto; nine = nove; ten = dieci; twelve = dodici; a thousand = mille;
    2 people = in due; 3 people = in tre; 4 people = in quattro; 5 people = in cinque; 6 people = in sei; first = primo; second = secondo; third = terzo;
    last = ultimo|ultima; next = prossimo|prossima; this = questo|questa; days = giorni; day = giorno|giornata; nights = notti; night = notte;
    week = settimana; weeks = settimane; weekend = fine settimana; minutes = minuti; hours = ore; years = anni; months = mesi; tomorrow = domani;
    in the morning = di mattina|la mattina|al mattino|del mattino; in the afternoon = nel pomeriggio|del pomeriggio|il pomeriggio; afternoon = pomeriggio;
    in the evening = di sera|la sera; evening = sera; every day = ogni giorno|tutti i giorni; every = ogni; before = prima di|prima delle; after = dopo|dopo le;
    by = entro|entro le; from = dal|da|dall|dalle|a partire dal; to = al|a|ad|all; until = fino al|fino alle; at = alle|alle ore|verso le; of = di|del|d; for = per;
    with = con; without = senza; and = e|ed; or = o|ne; but = ma; then = poi; the = il|lo|la|i|gli|le|l; my = mio|mia|miei|mie;
    our = nostro|nostra|nostri|nostre; i = io; we are = siamo|saremo; i am = sono|saro; we go = andiamo|andremo|partiamo; i go = vado|parto; go = andare;
    we have = abbiamo; i have = ho; we want = vogliamo|vorremmo|ci piacerebbe|cerchiamo; i want = voglio|vorrei|mi piacerebbe|cerco;
    we love = ci piace|ci piacciono|amiamo|adoriamo; i love = mi piace|mi piacciono|amo|adoro; see = vedere|visitare; eat = mangiare|provare;
    already saw = gia visto|gia visitato; no = niente|nessun|nessuna; not = non; nothing = nulla; nothing before = niente prima delle; can't = non puo|non posso;
    at most = al massimo|massimo|non piu di; more than = piu di; avoid = evitare; we arrive = arriviamo|arrivo|arriva|atterriamo;
    we return = ripartiamo|torniamo|ritorno|rientro|riparto; leave = partenza|parte; flights = voli; flight = volo|aereo; train = treno; car = auto|macchina;
    airport = aeroporto; trip = viaggio|vacanza|itinerario; people = persone; adults = adulti; adult = adulto; children = bambini|bambine|figli|figlie|bimbi;
    child = bambino|bambina|bimbo|bimba; son = figlio; daughter = figlia; wife = moglie; husband = marito;
    partner = ragazza|ragazzo|fidanzata|fidanzato|compagna|compagno; couple = coppia; friends = amici|amiche; friend = amico|amica; parents = genitori;
    mother = madre|mamma; father = padre; sister = sorella; brother = fratello; family = famiglia; alone = da solo|da sola; only = solo;
    in total = in totale|in tutto; per person = a persona|a testa; per day = al giorno; per night = a notte; excluded = esclusi|escluso;
    cheap = economico; luxury = di lusso; stars = stelle; hotel = albergo; accommodation = alloggio; rooms = camere; staying = alloggiamo|dormiamo;
    museums = musei; museum = museo; churches = chiese; beach = spiaggia|mare; parks = parchi; markets = mercati; art = arte; history = storia;
    architecture = architettura; food = cibo|cucina; wine = vino; nature = natura; sights = visite|tappe|attrazioni; dinner = cena|cenare; lunch = pranzo;
    meeting = riunione; wedding = matrimonio; nap = pisolino; tickets = biglietti; booked = prenotato|prenotati; free = libero|libera; walk = camminare;
    vegetarian = vegetariano|vegetariana|vegetariani; vegan = vegano|vegana|vegani; celiac = celiaco|celiaca; allergic = allergico|allergica;
    early = inizio|primi di|ai primi di; mid = meta; late = fine; long weekend = weekend lungo|fine settimana lungo|ponte di; first time = prima volta; tight budget = spendendo poco|spendere poco|budget ridotto|low cost;
    we are = siamo in|saremo in; not too many = non troppi|pochi; stairs = le scale|scale; get up early = svegliarci presto|alzarci presto; do = fare; don't want = non vogliamo|non voglio|non ci interessano|non ci interessa;
    retired = pensionati; honeymoon = luna di miele|viaggio di nozze; birthday = compleanno; anniversary = anniversario; stroller = passeggino; pregnant = incinta; mother in law = suocera;
    in laws = suoceri; grandparents = nonni; grandmother = nonna; grandfather = nonno; grandchildren = nipoti; teenagers = adolescenti; colleagues = colleghi; group = gruppo; spend = passare|trascorrere|spendere;
    work = lavoro; conference = convegno|congresso; breakfast = colazione; gluten free = senza glutine; allergy = allergia; day trip = gita; eleven = undici; fifteen = quindici; near = vicino a|vicino al;
    last year = l anno scorso|lo scorso anno; last time = l ultima volta|la volta scorsa; we have been = siamo gia stati|siamo stati; help = aiuto|aiutate; advice = consigli|suggerimenti;
    wheelchair = sedia a rotelle; relaxed = tranquillo|con calma; about = circa; plan = organizza|organizzare;
    ~ = ciao|salve|buongiorno|buonasera|a tutti|grazie|grazie mille|in anticipo|per favore|anche|assolutamente|molto|che`,
};

export const LANGUAGES = [SPANISH, FRENCH, GERMAN, ITALIAN];
