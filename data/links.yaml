# Model-compiled from general knowledge: the usual trains and ferries between towns, the same in both directions.
# An end is a town, or `Town/terminal` where it is not the main one of that town's guide. `euros` is a usual standard
# fare bought some weeks ahead, and `months` the first and last in which it runs. The terminals of towns with no guide
# are listed at the end.
train:
  - {from: Paris/Gare du Nord, to: London, minutes: 140, euros: 110, line: "Eurostar", check_in: 75}
  - {from: Paris/Gare du Nord, to: Amsterdam, minutes: 205, euros: 85, line: "Eurostar"}
  - {from: Paris/Gare du Nord, to: Brussels, minutes: 85, euros: 60, line: "Eurostar"}
  - {from: Paris/Gare du Nord, to: Antwerp, minutes: 125, euros: 65, line: "Eurostar"}
  - {from: Paris/Gare du Nord, to: Rotterdam, minutes: 160, euros: 80, line: "Eurostar"}
  - {from: Paris/Gare du Nord, to: Cologne, minutes: 200, euros: 75, line: "Eurostar"}
  - {from: Paris/Gare du Nord, to: Lille, minutes: 65, euros: 40, line: "TGV"}
  - {from: Paris, to: Lyon, minutes: 120, euros: 60, line: "TGV"}
  - {from: Paris, to: Avignon, minutes: 165, euros: 70, line: "TGV"}
  - {from: Paris, to: Marseille, minutes: 195, euros: 75, line: "TGV"}
  - {from: Paris, to: Nice, minutes: 345, euros: 85, line: "TGV"}
  - {from: Paris, to: Geneva, minutes: 195, euros: 80, line: "TGV Lyria"}
  - {from: Paris, to: Zurich, minutes: 245, euros: 95, line: "TGV Lyria"}
  - {from: Paris, to: Barcelona, minutes: 410, euros: 110, line: "TGV"}
  - {from: Paris, to: Milan, minutes: 425, euros: 80, line: "Frecciarossa"}
  - {from: Paris, to: Turin, minutes: 345, euros: 70, line: "Frecciarossa"}
  - {from: Paris/Gare Montparnasse, to: Bordeaux, minutes: 130, euros: 65, line: "TGV"}
  - {from: Paris/Gare de l'Est, to: Strasbourg, minutes: 110, euros: 60, line: "TGV"}
  - {from: Paris/Gare de l'Est, to: Reims, minutes: 50, euros: 35, line: "TGV"}
  - {from: Paris/Gare de l'Est, to: Frankfurt, minutes: 230, euros: 80, line: "ICE or TGV"}
  - {from: Paris/Gare de l'Est, to: Munich, minutes: 345, euros: 100, line: "ICE or TGV"}
  - {from: Paris/Gare de l'Est, to: Berlin, minutes: 485, euros: 100, line: "ICE"}
  - {from: Paris/Gare Saint-Lazare, to: Bayeux, minutes: 140, euros: 35, line: "Nomad train"}
  - {from: Lyon, to: Avignon, minutes: 65, euros: 35, line: "TGV"}
  - {from: Avignon, to: Marseille, minutes: 35, euros: 25, line: "TGV"}
  - {from: Marseille, to: Nice, minutes: 160, euros: 35, line: "TER or TGV"}
  - {from: Lyon, to: Geneva, minutes: 120, euros: 30, line: "TER"}
  - {from: Lyon, to: Barcelona, minutes: 305, euros: 70, line: "AVE"}
  - {from: London, to: Amsterdam, minutes: 245, euros: 110, line: "Eurostar", check_in: 75}
  - {from: London, to: Brussels, minutes: 120, euros: 90, line: "Eurostar", check_in: 75}
  - {from: London, to: Rotterdam, minutes: 200, euros: 105, line: "Eurostar", check_in: 75}
  - {from: London, to: Lille, minutes: 85, euros: 80, line: "Eurostar", check_in: 75}
  - {from: London/King's Cross, to: Edinburgh, minutes: 265, euros: 85, line: "LNER"}
  - {from: London/King's Cross, to: York, minutes: 115, euros: 60, line: "LNER"}
  - {from: London/King's Cross, to: Cambridge, minutes: 50, euros: 32, line: "Great Northern"}
  - {from: London/Euston, to: Manchester, minutes: 130, euros: 70, line: "Avanti West Coast"}
  - {from: London/Euston, to: Liverpool, minutes: 140, euros: 65, line: "Avanti West Coast"}
  - {from: London/Euston, to: Glasgow, minutes: 280, euros: 80, line: "Avanti West Coast"}
  - {from: London/Paddington, to: Bath, minutes: 80, euros: 50, line: "Great Western Railway"}
  - {from: London/Paddington, to: Oxford, minutes: 55, euros: 35, line: "Great Western Railway"}
  - {from: London/Victoria, to: Brighton, minutes: 60, euros: 25, line: "Southern"}
  - {from: York, to: Edinburgh, minutes: 150, euros: 55, line: "LNER"}
  - {from: Edinburgh, to: Glasgow, minutes: 70, euros: 18, line: "ScotRail"}
  - {from: Amsterdam, to: Brussels, minutes: 115, euros: 45, line: "Eurostar"}
  - {from: Amsterdam, to: Antwerp, minutes: 80, euros: 38, line: "Eurostar"}
  - {from: Amsterdam, to: Rotterdam, minutes: 42, euros: 21, line: "Intercity direct"}
  - {from: Amsterdam, to: The Hague, minutes: 50, euros: 15, line: "Intercity"}
  - {from: Amsterdam, to: Utrecht, minutes: 27, euros: 10, line: "Intercity"}
  - {from: Amsterdam, to: Berlin, minutes: 350, euros: 60, line: "ICE"}
  - {from: Amsterdam, to: Cologne, minutes: 165, euros: 45, line: "ICE"}
  - {from: Amsterdam, to: Frankfurt, minutes: 240, euros: 60, line: "ICE"}
  - {from: Brussels, to: Bruges, minutes: 60, euros: 17, line: "InterCity"}
  - {from: Brussels, to: Ghent, minutes: 30, euros: 11, line: "InterCity"}
  - {from: Brussels, to: Antwerp, minutes: 50, euros: 9, line: "InterCity"}
  - {from: Brussels, to: Cologne, minutes: 110, euros: 40, line: "ICE"}
  - {from: Antwerp, to: Bruges, minutes: 90, euros: 18, line: "InterCity"}
  - {from: Antwerp, to: Ghent, minutes: 60, euros: 12, line: "InterCity"}
  - {from: Ghent, to: Bruges, minutes: 25, euros: 8, line: "InterCity"}
  - {from: Berlin, to: Prague, minutes: 255, euros: 45, line: "EuroCity or Railjet"}
  - {from: Berlin, to: Dresden, minutes: 115, euros: 30, line: "EuroCity or Intercity"}
  - {from: Berlin, to: Leipzig, minutes: 75, euros: 30, line: "ICE"}
  - {from: Berlin, to: Hamburg, minutes: 110, euros: 40, line: "ICE"}
  - {from: Berlin, to: Munich, minutes: 245, euros: 70, line: "ICE"}
  - {from: Berlin, to: Nuremberg, minutes: 180, euros: 60, line: "ICE"}
  - {from: Berlin, to: Frankfurt, minutes: 250, euros: 65, line: "ICE"}
  - {from: Berlin, to: Cologne, minutes: 265, euros: 65, line: "ICE"}
  - {from: Berlin, to: Vienna, minutes: 470, euros: 80, line: "ICE"}
  - {from: Berlin, to: Warsaw, minutes: 310, euros: 45, line: "EuroCity"}
  - {from: Berlin, to: Kraków, minutes: 425, euros: 50, line: "EuroCity"}
  - {from: Hamburg, to: Copenhagen, minutes: 285, euros: 55, line: "EuroCity"}
  - {from: Copenhagen, to: Stockholm, minutes: 320, euros: 60, line: "SJ high-speed train"}
  - {from: Stockholm, to: Oslo, minutes: 335, euros: 50, line: "SJ"}
  - {from: Oslo, to: Bergen, minutes: 415, euros: 80, line: "Bergen Line"}
  - {from: Frankfurt, to: Cologne, minutes: 65, euros: 40, line: "ICE"}
  - {from: Frankfurt, to: Munich, minutes: 195, euros: 55, line: "ICE"}
  - {from: Munich, to: Nuremberg, minutes: 65, euros: 35, line: "ICE"}
  - {from: Munich, to: Salzburg, minutes: 90, euros: 30, line: "Railjet or EuroCity"}
  - {from: Munich, to: Innsbruck, minutes: 105, euros: 35, line: "Railjet"}
  - {from: Munich, to: Zurich, minutes: 215, euros: 50, line: "EuroCity"}
  - {from: Munich, to: Prague, minutes: 345, euros: 35, line: "Regional express"}
  - {from: Munich, to: Verona, minutes: 325, euros: 55, line: "Railjet"}
  - {from: Munich, to: Venice, minutes: 415, euros: 65, line: "Railjet"}
  - {from: Prague, to: Dresden, minutes: 140, euros: 28, line: "EuroCity or Railjet"}
  - {from: Prague, to: Vienna, minutes: 245, euros: 30, line: "Railjet"}
  - {from: Prague, to: Brno, minutes: 155, euros: 15, line: "Railjet"}
  - {from: Prague, to: Bratislava, minutes: 260, euros: 25, line: "EuroCity"}
  - {from: Prague, to: Budapest, minutes: 410, euros: 35, line: "EuroCity"}
  - {from: Prague, to: Kraków, minutes: 370, euros: 30, line: "EuroCity"}
  - {from: Prague, to: Český Krumlov, minutes: 175, euros: 14, line: "Intercity"}
  - {from: Vienna, to: Munich, minutes: 245, euros: 60, line: "Railjet"}
  - {from: Vienna, to: Salzburg, minutes: 145, euros: 40, line: "Railjet"}
  - {from: Vienna, to: Innsbruck, minutes: 255, euros: 60, line: "Railjet"}
  - {from: Vienna, to: Graz, minutes: 155, euros: 30, line: "Railjet"}
  - {from: Vienna, to: Budapest, minutes: 160, euros: 30, line: "Railjet or EuroCity"}
  - {from: Vienna, to: Bratislava, minutes: 65, euros: 13, line: "Regional express"}
  - {from: Vienna, to: Brno, minutes: 90, euros: 15, line: "Railjet"}
  - {from: Vienna, to: Kraków, minutes: 345, euros: 40, line: "EuroCity"}
  - {from: Vienna, to: Venice, minutes: 435, euros: 60, line: "Railjet"}
  - {from: Vienna, to: Zurich, minutes: 475, euros: 80, line: "Railjet"}
  - {from: Salzburg, to: Innsbruck, minutes: 110, euros: 35, line: "Railjet"}
  - {from: Bratislava, to: Budapest, minutes: 145, euros: 20, line: "EuroCity"}
  - {from: Warsaw, to: Kraków, minutes: 145, euros: 35, line: "Express InterCity Premium"}
  - {from: Zurich, to: Lucerne, minutes: 45, euros: 29, line: "InterRegio"}
  - {from: Zurich, to: Geneva, minutes: 170, euros: 95, line: "InterCity"}
  - {from: Zurich, to: Interlaken, minutes: 120, euros: 78, line: "InterCity"}
  - {from: Lucerne, to: Interlaken, minutes: 110, euros: 36, line: "Luzern-Interlaken Express"}
  - {from: Milan, to: Zurich, minutes: 200, euros: 60, line: "EuroCity"}
  - {from: Milan, to: Geneva, minutes: 240, euros: 65, line: "EuroCity"}
  - {from: Rome, to: Florence, minutes: 95, euros: 40, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Milan, minutes: 190, euros: 60, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Venice, minutes: 240, euros: 60, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Naples, minutes: 73, euros: 30, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Salerno, minutes: 115, euros: 38, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Bologna, minutes: 140, euros: 48, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Verona, minutes: 200, euros: 55, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Turin, minutes: 260, euros: 65, line: "Frecciarossa or Italo"}
  - {from: Rome, to: Pisa, minutes: 170, euros: 35, line: "Frecciabianca"}
  - {from: Rome, to: La Spezia, minutes: 225, euros: 40, line: "Frecciabianca"}
  - {from: Rome, to: Bari, minutes: 245, euros: 50, line: "Frecciarossa"}
  - {from: Florence, to: Venice, minutes: 135, euros: 40, line: "Frecciarossa or Italo"}
  - {from: Florence, to: Milan, minutes: 115, euros: 42, line: "Frecciarossa or Italo"}
  - {from: Florence, to: Bologna, minutes: 38, euros: 22, line: "Frecciarossa or Italo"}
  - {from: Florence, to: Naples, minutes: 180, euros: 52, line: "Frecciarossa or Italo"}
  - {from: Florence, to: Verona, minutes: 95, euros: 35, line: "Frecciarossa or Italo"}
  - {from: Florence, to: Pisa, minutes: 60, euros: 10, line: "Regional train"}
  - {from: Florence, to: Lucca, minutes: 80, euros: 9, line: "Regional train"}
  - {from: Florence, to: Siena, minutes: 90, euros: 11, line: "Regional train"}
  - {from: Florence, to: La Spezia, minutes: 145, euros: 16, line: "Regional train"}
  - {from: Milan, to: Venice, minutes: 148, euros: 35, line: "Frecciarossa or Italo"}
  - {from: Milan, to: Verona, minutes: 75, euros: 25, line: "Frecciarossa or Italo"}
  - {from: Milan, to: Bologna, minutes: 65, euros: 32, line: "Frecciarossa or Italo"}
  - {from: Milan, to: Turin, minutes: 60, euros: 25, line: "Frecciarossa or Italo"}
  - {from: Milan, to: Naples, minutes: 275, euros: 70, line: "Frecciarossa or Italo"}
  - {from: Milan, to: Genoa, minutes: 100, euros: 20, line: "Intercity"}
  - {from: Milan, to: La Spezia, minutes: 190, euros: 28, line: "Intercity"}
  - {from: Milan, to: Como, minutes: 40, euros: 6, line: "Regional train"}
  - {from: Venice, to: Verona, minutes: 72, euros: 20, line: "Frecciarossa or Italo"}
  - {from: Venice, to: Bologna, minutes: 93, euros: 28, line: "Frecciarossa or Italo"}
  - {from: Venice, to: Naples, minutes: 320, euros: 72, line: "Frecciarossa or Italo"}
  - {from: Naples, to: Salerno, minutes: 40, euros: 9, line: "Regional train"}
  - {from: Naples, to: Sorrento, minutes: 75, euros: 5, line: "Circumvesuviana"}
  - {from: Genoa, to: Nice, minutes: 195, euros: 25, line: "Regional trains with a change at Ventimiglia"}
  - {from: Madrid, to: Barcelona, minutes: 170, euros: 55, line: "AVE, Iryo or Ouigo", check_in: 30}
  - {from: Madrid, to: Seville, minutes: 165, euros: 50, line: "AVE, Iryo or Ouigo", check_in: 30}
  - {from: Madrid, to: Córdoba, minutes: 115, euros: 42, line: "AVE or Iryo", check_in: 30}
  - {from: Madrid, to: Málaga, minutes: 170, euros: 52, line: "AVE, Iryo or Ouigo", check_in: 30}
  - {from: Madrid, to: Granada, minutes: 215, euros: 55, line: "AVE", check_in: 30}
  - {from: Madrid, to: Toledo, minutes: 35, euros: 14, line: "Avant", check_in: 30}
  - {from: Madrid, to: Zaragoza, minutes: 80, euros: 35, line: "AVE, Iryo or Ouigo", check_in: 30}
  - {from: Madrid/Chamartín, to: Valencia, minutes: 118, euros: 32, line: "AVE, Iryo or Ouigo", check_in: 30}
  - {from: Madrid/Chamartín, to: San Sebastián, minutes: 305, euros: 50, line: "Alvia", check_in: 30}
  - {from: Barcelona, to: Valencia, minutes: 180, euros: 38, line: "Euromed", check_in: 30}
  - {from: Barcelona, to: Zaragoza, minutes: 90, euros: 32, line: "AVE, Iryo or Ouigo", check_in: 30}
  - {from: Barcelona, to: Seville, minutes: 355, euros: 85, line: "AVE or Iryo", check_in: 30}
  - {from: Barcelona, to: Málaga, minutes: 370, euros: 85, line: "AVE or Iryo", check_in: 30}
  - {from: Barcelona, to: Granada, minutes: 395, euros: 85, line: "AVE", check_in: 30}
  - {from: Barcelona, to: San Sebastián, minutes: 350, euros: 50, line: "Alvia", check_in: 30}
  - {from: Seville, to: Córdoba, minutes: 48, euros: 22, line: "AVE or Avant", check_in: 30}
  - {from: Seville, to: Granada, minutes: 155, euros: 45, line: "Avant", check_in: 30}
  - {from: Seville, to: Málaga, minutes: 125, euros: 40, line: "Avant", check_in: 30}
  - {from: Lisbon, to: Porto, minutes: 180, euros: 35, line: "Alfa Pendular"}
  - {from: Lisbon, to: Coimbra, minutes: 110, euros: 26, line: "Alfa Pendular"}
  - {from: Lisbon/Oriente, to: Faro, minutes: 185, euros: 25, line: "Alfa Pendular"}
  - {from: Lisbon/Oriente, to: Lagos, minutes: 240, euros: 26, line: "Intercidades with a change at Tunes"}
  - {from: Lisbon/Oriente, to: Évora, minutes: 95, euros: 14, line: "Intercidades"}
  - {from: Porto, to: Coimbra, minutes: 70, euros: 19, line: "Alfa Pendular"}
  - {from: Porto, to: Faro, minutes: 355, euros: 55, line: "Alfa Pendular"}
  - {from: Istanbul, to: Ankara, minutes: 260, euros: 19, line: "YHT", check_in: 30}
  - {from: Tokyo, to: Kyoto, minutes: 135, euros: 78, line: "Nozomi shinkansen"}
  - {from: Tokyo, to: Osaka, minutes: 150, euros: 81, line: "Nozomi shinkansen"}
  - {from: Tokyo, to: Nagoya, minutes: 98, euros: 62, line: "Nozomi shinkansen"}
  - {from: Tokyo, to: Hiroshima, minutes: 235, euros: 109, line: "Nozomi shinkansen"}
  - {from: Tokyo, to: Fukuoka, minutes: 300, euros: 131, line: "Nozomi shinkansen"}
  - {from: Tokyo, to: Kanazawa, minutes: 150, euros: 79, line: "Kagayaki shinkansen"}
  - {from: Tokyo/Shinjuku Station, to: Hakone, minutes: 90, euros: 14, line: "Odakyu Romancecar"}
  - {from: Kyoto, to: Osaka, minutes: 25, euros: 3, line: "JR Special Rapid"}
  - {from: Kyoto, to: Nara, minutes: 45, euros: 4, line: "JR Miyakoji Rapid"}
  - {from: Kyoto, to: Nagoya, minutes: 35, euros: 33, line: "Nozomi shinkansen"}
  - {from: Kyoto, to: Hiroshima, minutes: 100, euros: 65, line: "Nozomi shinkansen"}
  - {from: Kyoto, to: Fukuoka, minutes: 165, euros: 90, line: "Nozomi shinkansen"}
  - {from: Kyoto, to: Kanazawa, minutes: 125, euros: 43, line: "Thunderbird and shinkansen with a change at Tsuruga"}
  - {from: Kyoto, to: Hakone, minutes: 160, euros: 70, line: "Hikari shinkansen with a change at Odawara"}
  - {from: Osaka, to: Hiroshima, minutes: 85, euros: 60, line: "Nozomi shinkansen"}
  - {from: Seoul, to: Busan, minutes: 160, euros: 36, line: "KTX"}
  - {from: Beijing, to: Shanghai, minutes: 275, euros: 80, line: "High-speed train", check_in: 45}
  - {from: Bangkok, to: Chiang Mai, minutes: 640, euros: 22, line: "Special Express"}
  - {from: Mumbai, to: Pune, minutes: 190, euros: 7, line: "Vande Bharat Express"}
  - {from: Mumbai/Mumbai Central, to: Ahmedabad, minutes: 335, euros: 14, line: "Vande Bharat Express"}
  - {from: Delhi, to: Agra, minutes: 120, euros: 9, line: "Shatabdi Express"}
  - {from: Delhi, to: Jaipur, minutes: 270, euros: 10, line: "Shatabdi Express"}
  - {from: New York, to: Washington, minutes: 200, euros: 85, line: "Amtrak", check_in: 30}
  - {from: New York, to: Philadelphia, minutes: 85, euros: 50, line: "Amtrak", check_in: 30}
  - {from: New York, to: Boston, minutes: 250, euros: 85, line: "Amtrak", check_in: 30}
  - {from: Philadelphia, to: Washington, minutes: 120, euros: 50, line: "Amtrak", check_in: 30}
  - {from: Seattle, to: Portland, minutes: 205, euros: 42, line: "Amtrak Cascades", check_in: 30}
  - {from: Seattle, to: Vancouver, minutes: 240, euros: 45, line: "Amtrak Cascades", check_in: 60}
  - {from: Los Angeles, to: San Diego, minutes: 180, euros: 32, line: "Pacific Surfliner"}
  - {from: Toronto, to: Montreal, minutes: 315, euros: 60, line: "VIA Rail", check_in: 30}
  - {from: Montreal, to: Quebec City, minutes: 205, euros: 38, line: "VIA Rail", check_in: 30}
  - {from: Sydney, to: Canberra, minutes: 250, euros: 28, line: "NSW TrainLink"}
  - {from: Sydney, to: Melbourne, minutes: 655, euros: 65, line: "NSW TrainLink"}
ferry:
  - {from: Naples, to: Capri, minutes: 50, euros: 26, line: "Hydrofoil", check_in: 30}
  - {from: Naples, to: Sorrento, minutes: 40, euros: 17, line: "Hydrofoil", check_in: 30}
  - {from: Sorrento, to: Capri, minutes: 25, euros: 23, line: "Hydrofoil", check_in: 30}
  - {from: Sorrento, to: Positano, minutes: 45, euros: 20, line: "Ferry", check_in: 30, months: [4, 10]}
  - {from: Salerno, to: Amalfi, minutes: 35, euros: 12, line: "Ferry", check_in: 30, months: [4, 10]}
  - {from: Salerno, to: Positano, minutes: 70, euros: 17, line: "Ferry", check_in: 30, months: [4, 10]}
  - {from: Amalfi, to: Positano, minutes: 25, euros: 10, line: "Ferry", check_in: 30, months: [4, 10]}
  - {from: Barcelona, to: Palma, minutes: 450, euros: 60, line: "Baleària or Trasmed", check_in: 90}
  - {from: Barcelona, to: Ibiza, minutes: 520, euros: 65, line: "Baleària or Trasmed", check_in: 90}
  - {from: Palma, to: Ibiza, minutes: 140, euros: 55, line: "Baleària", check_in: 60}
  - {from: Athens, to: Santorini, minutes: 320, euros: 90, line: "Fast ferry", check_in: 60}
  - {from: Athens, to: Mykonos, minutes: 175, euros: 85, line: "Fast ferry", check_in: 60}
  - {from: Athens, to: Naxos, minutes: 225, euros: 75, line: "Fast ferry", check_in: 60}
  - {from: Mykonos, to: Santorini, minutes: 150, euros: 85, line: "Fast ferry", months: [4, 10]}
  - {from: Naxos, to: Santorini, minutes: 105, euros: 50, line: "Fast ferry"}
  - {from: Naxos, to: Mykonos, minutes: 45, euros: 45, line: "Fast ferry", months: [4, 10]}
  - {from: Split, to: Hvar, minutes: 60, euros: 22, line: "Catamaran", check_in: 30}
  - {from: Hvar, to: Dubrovnik, minutes: 210, euros: 50, line: "Catamaran", check_in: 30, months: [4, 10]}
  - {from: Split, to: Dubrovnik, minutes: 280, euros: 50, line: "Catamaran", check_in: 30, months: [4, 10]}
  - {from: Venice/San Basilio, to: Rovinj, minutes: 215, euros: 80, line: "Catamaran", check_in: 60, months: [5, 9]}
  - {from: Helsinki, to: Tallinn, minutes: 120, euros: 35, line: "Tallink"}
  - {from: Seattle/Pier 69, to: Victoria, minutes: 165, euros: 115, line: "Victoria Clipper", check_in: 60}
stations:
  Munich: {name: "München Hauptbahnhof", at: [48.1403, 11.5583]}
  Salzburg: {name: "Salzburg Hauptbahnhof", at: [47.8130, 13.0457]}
  Innsbruck: {name: "Innsbruck Hauptbahnhof", at: [47.2633, 11.4010]}
  Graz: {name: "Graz Hauptbahnhof", at: [47.0727, 15.4166]}
  Budapest: {name: "Budapest Keleti", at: [47.5004, 19.0840]}
  Bratislava: {name: "Bratislava hlavná stanica", at: [48.1586, 17.1060]}
  Brno: {name: "Brno hlavní nádraží", at: [49.1906, 16.6128]}
  Český Krumlov: {name: "Český Krumlov station", at: [48.8223, 14.3172]}
  Kraków: {name: "Kraków Główny", at: [50.0684, 19.9479]}
  Warsaw: {name: "Warszawa Centralna", at: [52.2288, 21.0032]}
  Dresden: {name: "Dresden Hauptbahnhof", at: [51.0403, 13.7320]}
  Leipzig: {name: "Leipzig Hauptbahnhof", at: [51.3454, 12.3821]}
  Hamburg: {name: "Hamburg Hauptbahnhof", at: [53.5529, 10.0067]}
  Cologne: {name: "Köln Hauptbahnhof", at: [50.9430, 6.9587]}
  Frankfurt: {name: "Frankfurt Hauptbahnhof", at: [50.1071, 8.6636]}
  Nuremberg: {name: "Nürnberg Hauptbahnhof", at: [49.4457, 11.0825]}
  Copenhagen: {name: "København H", at: [55.6727, 12.5647]}
  Stockholm: {name: "Stockholm Central", at: [59.3303, 18.0582]}
  Oslo: {name: "Oslo S", at: [59.9110, 10.7531]}
  Bergen: {name: "Bergen station", at: [60.3903, 5.3333]}
  Zurich: {name: "Zürich HB", at: [47.3779, 8.5402]}
  Geneva: {name: "Genève Cornavin", at: [46.2102, 6.1425]}
  Lucerne: {name: "Luzern station", at: [47.0502, 8.3102]}
  Interlaken: {name: "Interlaken Ost", at: [46.6905, 7.8690]}
  Brussels: {name: "Bruxelles-Midi", at: [50.8357, 4.3365]}
  Bruges: {name: "Brugge station", at: [51.1972, 3.2171]}
  Ghent: {name: "Gent-Sint-Pieters", at: [51.0359, 3.7107]}
  Antwerp: {name: "Antwerpen-Centraal", at: [51.2172, 4.4211]}
  Rotterdam: {name: "Rotterdam Centraal", at: [51.9250, 4.4690]}
  The Hague: {name: "Den Haag Centraal", at: [52.0809, 4.3246]}
  Utrecht: {name: "Utrecht Centraal", at: [52.0894, 5.1100]}
  Lille: {name: "Lille Europe", at: [50.6393, 3.0757]}
  Lyon: {name: "Lyon Part-Dieu", at: [45.7606, 4.8596]}
  Avignon: {name: "Avignon TGV", at: [43.9217, 4.7860]}
  Marseille: {name: "Marseille Saint-Charles", at: [43.3027, 5.3806]}
  Nice: {name: "Nice-Ville", at: [43.7046, 7.2619]}
  Bordeaux: {name: "Bordeaux Saint-Jean", at: [44.8259, -0.5563]}
  Strasbourg: {name: "Strasbourg station", at: [48.5851, 7.7345]}
  Reims: {name: "Reims station", at: [49.2592, 4.0242]}
  Bayeux: {name: "Bayeux station", at: [49.2697, -0.6975]}
  Edinburgh: {name: "Edinburgh Waverley", at: [55.9520, -3.1890]}
  Glasgow: {name: "Glasgow Central", at: [55.8590, -4.2580]}
  York: {name: "York station", at: [53.9580, -1.0932]}
  Manchester: {name: "Manchester Piccadilly", at: [53.4774, -2.2309]}
  Liverpool: {name: "Liverpool Lime Street", at: [53.4075, -2.9778]}
  Bath: {name: "Bath Spa", at: [51.3776, -2.3570]}
  Oxford: {name: "Oxford station", at: [51.7535, -1.2701]}
  Cambridge: {name: "Cambridge station", at: [52.1943, 0.1374]}
  Brighton: {name: "Brighton station", at: [50.8290, -0.1411]}
  Naples: {name: "Napoli Centrale", at: [40.8529, 14.2723]}
  Salerno: {name: "Salerno station", at: [40.6753, 14.7727]}
  Sorrento: {name: "Sorrento station", at: [40.6259, 14.3797]}
  Bologna: {name: "Bologna Centrale", at: [44.5058, 11.3431]}
  Verona: {name: "Verona Porta Nuova", at: [45.4290, 10.9826]}
  Turin: {name: "Torino Porta Nuova", at: [45.0621, 7.6785]}
  Genoa: {name: "Genova Piazza Principe", at: [44.4175, 8.9214]}
  La Spezia: {name: "La Spezia Centrale", at: [44.1115, 9.8136]}
  Pisa: {name: "Pisa Centrale", at: [43.7085, 10.3985]}
  Lucca: {name: "Lucca station", at: [43.8374, 10.5062]}
  Siena: {name: "Siena station", at: [43.3317, 11.3229]}
  Como: {name: "Como San Giovanni", at: [45.8090, 9.0728]}
  Bari: {name: "Bari Centrale", at: [41.1178, 16.8700]}
  Seville: {name: "Sevilla Santa Justa", at: [37.3920, -5.9752]}
  Córdoba: {name: "Córdoba station", at: [37.8884, -4.7896]}
  Granada: {name: "Granada station", at: [37.1841, -3.6092]}
  Málaga: {name: "Málaga María Zambrano", at: [36.7115, -4.4325]}
  Valencia: {name: "València Joaquín Sorolla", at: [39.4591, -0.3812]}
  Toledo: {name: "Toledo station", at: [39.8623, -4.0112]}
  Zaragoza: {name: "Zaragoza-Delicias", at: [41.6587, -0.9114]}
  San Sebastián: {name: "San Sebastián station", at: [43.3177, -1.9767]}
  Coimbra: {name: "Coimbra-B", at: [40.2249, -8.4405]}
  Faro: {name: "Faro station", at: [37.0187, -7.9398]}
  Lagos: {name: "Lagos station", at: [37.1084, -8.6716]}
  Évora: {name: "Évora station", at: [38.5608, -7.9072]}
  Ankara: {name: "Ankara station", at: [39.9353, 32.8435]}
  Osaka: {name: "Shin-Osaka", at: [34.7335, 135.5002]}
  Nara: {name: "Nara station", at: [34.6809, 135.8189]}
  Hiroshima: {name: "Hiroshima station", at: [34.3977, 132.4753]}
  Kanazawa: {name: "Kanazawa station", at: [36.5781, 136.6480]}
  Nagoya: {name: "Nagoya station", at: [35.1709, 136.8815]}
  Hakone: {name: "Hakone-Yumoto", at: [35.2334, 139.1037]}
  Fukuoka: {name: "Hakata station", at: [33.5898, 130.4207]}
  Seoul: {name: "Seoul Station", at: [37.5547, 126.9707]}
  Busan: {name: "Busan Station", at: [35.1151, 129.0415]}
  Beijing: {name: "Beijing South", at: [39.8652, 116.3785]}
  Shanghai: {name: "Shanghai Hongqiao", at: [31.1960, 121.3161]}
  Chiang Mai: {name: "Chiang Mai station", at: [18.7838, 99.0169]}
  Pune: {name: "Pune Junction", at: [18.5289, 73.8744]}
  Ahmedabad: {name: "Ahmedabad Junction", at: [23.0263, 72.6011]}
  Delhi: {name: "New Delhi station", at: [28.6425, 77.2200]}
  Agra: {name: "Agra Cantt", at: [27.1581, 77.9903]}
  Jaipur: {name: "Jaipur Junction", at: [26.9196, 75.7880]}
  Boston: {name: "Boston South Station", at: [42.3519, -71.0552]}
  Philadelphia: {name: "30th Street Station", at: [39.9557, -75.1820]}
  Washington: {name: "Washington Union Station", at: [38.8977, -77.0064]}
  Portland: {name: "Portland Union Station", at: [45.5290, -122.6768]}
  Vancouver: {name: "Pacific Central Station", at: [49.2737, -123.0979]}
  Los Angeles: {name: "Los Angeles Union Station", at: [34.0562, -118.2365]}
  San Diego: {name: "Santa Fe Depot", at: [32.7166, -117.1696]}
  Toronto: {name: "Toronto Union Station", at: [43.6453, -79.3806]}
  Montreal: {name: "Gare Centrale", at: [45.5000, -73.5665]}
  Quebec City: {name: "Gare du Palais", at: [46.8176, -71.2139]}
  Canberra: {name: "Canberra station", at: [-35.3193, 149.1492]}
  Melbourne: {name: "Southern Cross station", at: [-37.8183, 144.9525]}
ports:
  Naples: {name: "Molo Beverello", at: [40.8378, 14.2553]}
  Sorrento: {name: "Marina Piccola", at: [40.6300, 14.3765]}
  Capri: {name: "Marina Grande", at: [40.5566, 14.2400]}
  Salerno: {name: "Molo Concordia", at: [40.6722, 14.7680]}
  Amalfi: {name: "Amalfi harbour", at: [40.6327, 14.6021]}
  Positano: {name: "Positano pier", at: [40.6272, 14.4866]}
  Palma: {name: "Port of Palma", at: [39.5530, 2.6270]}
  Ibiza: {name: "Port of Ibiza", at: [38.9120, 1.4480]}
  Athens: {name: "Piraeus", at: [37.9420, 23.6400]}
  Santorini: {name: "Athinios port", at: [36.3865, 25.4300]}
  Mykonos: {name: "Mykonos New Port", at: [37.4650, 25.3230]}
  Naxos: {name: "Naxos port", at: [37.1070, 25.3730]}
  Split: {name: "Split ferry port", at: [43.5035, 16.4410]}
  Hvar: {name: "Hvar harbour", at: [43.1715, 16.4405]}
  Dubrovnik: {name: "Gruž port", at: [42.6590, 18.0860]}
  Rovinj: {name: "Rovinj harbour", at: [45.0800, 13.6340]}
  Helsinki: {name: "West Harbour", at: [60.1500, 24.9150]}
  Tallinn: {name: "Tallinn Old City Harbour", at: [59.4440, 24.7680]}
  Victoria: {name: "Victoria Inner Harbour", at: [48.4222, -123.3740]}
